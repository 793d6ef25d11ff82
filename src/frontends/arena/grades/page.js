// Steps through the pictures that replays.cpp drew. It knows no rules, and writes only text nodes.

const dialog = document.querySelector("dialog");
const slider = document.getElementById("step");
const PIECES = ["X", "O"];
let replay;
let frames = [];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function drawGrid(lines, before) {
  const rows = lines.map((line, row) => {
    const earlier = before[row].split(" ");
    const cells = line.split(" ").map((word, column) => {
      if (!PIECES.includes(word)) return element("td", "", word === "." ? "" : word);
      const isNew = !PIECES.includes(earlier[column]);
      return element("td", isNew ? "new" : "", element("span", `piece ${word}`, word));
    });
    return element("tr", "", ...cells);
  });
  return element("table", "board", ...rows);
}

function drawText(lines, before) {
  const words = lines.flatMap((line, row) => {
    const earlier = (before[row] ?? "").split(" ");
    const marked = line
      .split(" ")
      .flatMap((word, at) => [
        at > 0 ? " " : "",
        word === earlier[at] ? word : element("mark", "", word),
      ]);
    return [...marked, "\n"];
  });
  return element("pre", "", ...words);
}

function show(wanted) {
  const step = Math.max(0, Math.min(wanted, frames.length - 1));
  const [seat, action] = replay.steps[step];
  const draw = replay.grid ? drawGrid : drawText;
  const played = step > 0 ? ` · ${replay.seats[seat].name}: ${action}` : "";
  const leavers = replay.seats.filter((each) => each.left_after === step);
  const notes = new Set(leavers.map(({ name, cause }) => `${name}: ${cause}`));
  slider.value = step;
  document
    .getElementById("picture")
    .replaceChildren(draw(frames[step], frames[step - 1] ?? frames[0]));
  document
    .getElementById("caption")
    .replaceChildren(
      `${step}/${frames.length - 1}${played}`,
      element("b", "trouble", [...notes].join("; ")),
    );
}

function openReplay({ game, step }) {
  replay = JSON.parse(document.getElementById(`game-${game}`).textContent);
  frames = [];
  for (const [, , lines] of replay.steps) {
    frames.push(lines.map((line, row) => (line === 0 ? frames.at(-1)[row] : line)));
  }
  const seats = replay.seats.map(({ name, result }, seat) => {
    const mark = replay.grid ? PIECES[seat] : `${seat}`;
    const badge = element("span", `piece ${mark}`, mark);
    return element("li", "", badge, element("bdi", "", name), element("small", "", result));
  });
  document.getElementById("replay-title").textContent = replay.title;
  document.getElementById("seats").replaceChildren(...seats);
  slider.max = frames.length - 1;
  show(Number(step));
  dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (data.game) openReplay(data);
  if (data.by) show(slider.valueAsNumber + Number(data.by));
});

slider.addEventListener("input", () => show(slider.valueAsNumber));

dialog.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!by) return;
  event.preventDefault();
  show(slider.valueAsNumber + by);
});
