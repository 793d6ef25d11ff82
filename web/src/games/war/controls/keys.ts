import type { BySide, Side } from "../view";

export type Direction = "up" | "left" | "down" | "right";
export type Command =
  Direction | "confirm" | "buy" | "place" | "sell" | "card" | "ready" | "reroll" | "merge";

/** Each side's keys, as `KeyboardEvent.key` in lower case. */
export const KEYS: BySide<Record<Command, string>> = [
  {
    up: "w",
    left: "a",
    down: "s",
    right: "d",
    confirm: " ",
    buy: "c",
    place: "x",
    sell: "z",
    card: "e",
    ready: "q",
    reroll: "r",
    merge: "f",
  },
  {
    up: "arrowup",
    left: "arrowleft",
    down: "arrowdown",
    right: "arrowright",
    confirm: "enter",
    buy: "j",
    place: "k",
    sell: "l",
    card: "n",
    ready: "m",
    reroll: "u",
    merge: "i",
  },
];

export const DIRECTIONS: Direction[] = ["up", "left", "down", "right"];

/** These keys do nothing, and are not shown, unless the figures are legends. */
export const LEGENDS_COMMANDS: Command[] = ["reroll", "merge"];

export function isDirection(command: Command): command is Direction {
  return DIRECTIONS.some((direction) => direction === command);
}

export function commandFor(side: Side, key: string): Command | undefined {
  const commands = Object.keys(KEYS[side]) as Command[];
  return commands.find((command) => KEYS[side][command] === key.toLowerCase());
}
