// A game of each kind, played through the page by any browser that can run a script and press.
import assert from "node:assert/strict";
import { ApiClient } from "./api-client";
import { eventually } from "./eventually";

/** One tab of a browser whose language is English. */
export interface Tab {
  open(url: string): Promise<void>;
  /** Gives the value of an expression, which must fit in JSON. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Real input, at a point of the window. */
  press(x: number, y: number): Promise<void>;
}

interface Kind {
  id: string;
  /** The button of its set-up dialog that starts a game against bots. */
  start: string;
  /** At the table, the first of these that shows is pressed, again and again. */
  moves: string[];
}

const AGAINST_BOTS = '[data-mode="bots"]';
const SKIP_BATTLE = '[aria-label="Skip the battle"]';
const FIRST_SLOT = '.war-camp[data-side="0"] .war-slot:first-child';
const grid = (id: string): Kind => ({ id, start: AGAINST_BOTS, moves: ["[data-action]"] });

export const KINDS: Record<string, Kind> = {
  "Tic-tac-toe": grid("velha"),
  Lig4: grid("lig4"),
  Reversi: grid("reversi"),
  "Dino World": {
    id: "dino",
    start: 'dialog [type="submit"]',
    // A fatal step, when no other is left, must be confirmed.
    moves: [
      "dialog .button:not(.primary, .quiet)",
      '.dino-pad [data-action="capture"]',
      ".dino-pad [data-action]:not([data-fatal])",
      ".dino-pad [data-action]",
    ],
  },
  "Medium War": {
    id: "war",
    start: AGAINST_BOTS,
    // One piece a round is soon beaten.
    moves: [
      SKIP_BATTLE,
      "dialog .primary",
      '[data-inviting="true"] [data-cell]:not([data-kind])',
      `${FIRST_SLOT}[data-kind][data-placed="false"]`,
      `body:has(${FIRST_SLOT}:not([data-kind])) .war-buyers [data-affordable="true"]`,
      ".war-ready",
    ],
  },
};

/** In the page: the middle of the first wanted control that is enabled and that nothing covers. */
function findControl(wanted: string[]): [number, number] | null {
  for (const selector of wanted) {
    for (const control of document.querySelectorAll(selector)) {
      if (control.matches(":disabled")) continue;
      control.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      if (control.contains(document.elementFromPoint(x, y))) return [x, y];
    }
  }
  return null;
}

/** In the page. Browsers disagree on the size of a picture that is given none. */
function picturesStickingOut(): (string | null)[] {
  return [...document.querySelectorAll(".stage svg:not(svg *)")]
    .filter((picture) => picture.getBoundingClientRect().right > innerWidth)
    .map((picture) => picture.getAttribute("class"));
}

async function pressIfShown(tab: Tab, wanted: string[]): Promise<boolean> {
  const point = await tab.evaluate<[number, number] | null>(
    `(${findControl})(${JSON.stringify(wanted)})`,
  );
  if (point) await tab.press(...point);
  return point !== null;
}

function shows(tab: Tab, selector: string): Promise<boolean> {
  return tab.evaluate(`document.querySelector(${JSON.stringify(selector)}) !== null`);
}

/** Presses until `outcome` shows, since a page ignores a press on what has only just appeared. */
async function pressUntil(tab: Tab, wanted: string[], outcome: string): Promise<void> {
  await eventually(outcome, async () => {
    if (await shows(tab, outcome)) return true;
    await pressIfShown(tab, wanted);
    return false;
  });
}

export async function openSetUp(tab: Tab, site: string, title: string): Promise<void> {
  await tab.open(site);
  // A press made while the dialog is downloading could land on its backdrop, and close it.
  await pressUntil(tab, [`[aria-label="Play ${title}"]`], "dialog[open], .part-loading");
  await eventually("the set-up dialog", () => shows(tab, "dialog[open]"));
}

/** Plays against bots until the rules end the game, and checks the page against the server. */
export async function playWholeGame(
  tab: Tab,
  site: string,
  title: string,
  kind: Kind,
): Promise<void> {
  await openSetUp(tab, site, title);
  await pressUntil(tab, [kind.start], '[data-status="playing"]');
  const over = '[data-status="over"]';
  const moveCount = 'document.querySelector(".table-screen").dataset.moves';
  while (!(await shows(tab, over))) {
    const count = await tab.evaluate<string>(moveCount);
    // A press on the board skips the pauses between moves.
    const wanted = [...kind.moves, ".grid-board", ".dino-board"];
    await pressUntil(tab, wanted, `${over}, .table-screen:not([data-moves="${count}"])`);
  }

  const id = (await tab.evaluate<string>("location.pathname")).replace("/t/", "");
  const table = await new ApiClient(site).table(id);
  assert.deepEqual([table.game, table.ending], [kind.id, "rules"]);
  await eventually("the result", async () => {
    await pressIfShown(tab, [SKIP_BATTLE]);
    return shows(tab, '.status[data-tone="result"]');
  });
  assert.equal(await tab.evaluate(moveCount), String(table.log.length));
  assert.deepEqual(await tab.evaluate(`(${picturesStickingOut})()`), []);
}
