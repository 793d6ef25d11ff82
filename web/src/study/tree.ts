// A tree of variations, kept as the list of its whole lines. The first is the main line, and at any
// fork the earliest line through it comes first.

export const MOST_VARIATIONS = 30;

interface Logged {
  log: string[];
}

/** How many actions two logs have in common from their start. */
export function sharedLength(one: string[], other: string[]): number {
  const first = one.findIndex((action, index) => action !== other[index]);
  return first < 0 ? one.length : first;
}

export function passesThrough(line: Logged, path: string[]): boolean {
  return sharedLength(path, line.log) === path.length;
}

/** The line that a variation leaves, and after how many actions. */
export function forkOf<Line extends Logged>(lines: Line[], variation: Line) {
  const earlier = lines.slice(0, lines.indexOf(variation));
  const shares = earlier.map(({ log }) => sharedLength(log, variation.log));
  const at = Math.max(0, ...shares);
  return { parent: earlier[shares.indexOf(at)], at };
}

/** The first line of each branch that goes on from `path`. */
export function branchesAt<Line extends Logged>(lines: Line[], path: string[]): Line[] {
  const onward = lines.filter((line) => passesThrough(line, path) && line.log.length > path.length);
  const actions = onward.map(({ log }) => log[path.length]);
  return onward.filter((_, index) => actions.indexOf(actions[index]) === index);
}

/** With `added`, which takes the place of a line that it extends, unless that is a fixed main. */
export function withLine<Line extends Logged>(lines: Line[], added: Line, isMainFixed: boolean) {
  if (lines.some((line) => passesThrough(line, added.log))) return lines;
  const stem = lines.find(
    ({ log }, index) => passesThrough(added, log) && !(isMainFixed && index === 0),
  );
  return stem ? lines.map((line) => (line === stem ? added : line)) : [...lines, added];
}

/** With the branch of `path` first at the last fork where it is not; null if there is none. */
export function promoted<Line extends Logged>(lines: Line[], path: string[], isMainFixed: boolean) {
  for (let length = path.length; length > 0; length--) {
    const isInBranch = (line: Line) => passesThrough(line, path.slice(0, length));
    const atFork = lines.filter((line) => passesThrough(line, path.slice(0, length - 1)));
    const leader = atFork.find((line) => !(isMainFixed && line === lines[0]));
    if (!leader || isInBranch(leader) || isInBranch(lines[0] as Line)) continue;
    const place = lines.indexOf(leader);
    const later = lines.slice(place);
    return [
      ...lines.slice(0, place),
      ...later.filter(isInBranch),
      ...later.filter((line) => !isInBranch(line)),
    ];
  }
  return null;
}

/** Without the last action of `path` and all that follows it. `stem` is the line before it. */
export function pruned<Line extends Logged>(lines: Line[], path: string[], stem: Line): Line[] {
  const kept = lines.filter((line) => !passesThrough(line, path));
  const place = lines.findIndex((line) => passesThrough(line, stem.log));
  const heir = kept.find((line) => passesThrough(line, stem.log)) ?? stem;
  const others = kept.filter((line) => line !== heir);
  return [...others.slice(0, place), heir, ...others.slice(place)];
}

/** Each variation as `3-a.b`: three actions of the line before it, and then its own. */
export function writeVariations(logs: string[][]): string[] {
  return logs.slice(1).map((log, index) => {
    const shared = sharedLength(log, logs[index] ?? []);
    return `${shared}-${log.slice(shared).join(".")}`;
  });
}

export function readVariations(main: string[], written: string[]): string[][] {
  let previous = main;
  return written.map((text) => {
    const [, shared = "0", own = text] = /^(\d+)-(.*)$/.exec(text) ?? [];
    previous = [...previous.slice(0, Number(shared)), ...own.split(".").filter(Boolean)];
    return previous;
  });
}
