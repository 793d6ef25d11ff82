import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../api/types";
import type { Language } from "../../i18n/language";
import { isForTheBoard } from "../../ui/page-keys";
import { type Bump, type Death, type DinoView, type Direction, roundsToLava } from "./view";

export type PadKey = Direction | "centre";

/** The pad in reading order, with each key's digit and its other `KeyboardEvent` codes. */
export const PAD: { key: PadKey; digit: number; codes: string[] }[] = [
  { key: "nw", digit: 7, codes: ["KeyQ"] },
  { key: "n", digit: 8, codes: ["KeyW", "ArrowUp"] },
  { key: "ne", digit: 9, codes: ["KeyE"] },
  { key: "w", digit: 4, codes: ["KeyA", "ArrowLeft"] },
  { key: "centre", digit: 5, codes: ["KeyS"] },
  { key: "e", digit: 6, codes: ["KeyD", "ArrowRight"] },
  { key: "sw", digit: 1, codes: ["KeyZ"] },
  { key: "s", digit: 2, codes: ["KeyX", "ArrowDown"] },
  { key: "se", digit: 3, codes: ["KeyC"] },
];

/** A legal action of a dino that is played at this screen. */
export interface Offer {
  seat: number;
  key: PadKey;
  action: string;
  cell: number;
  fatal: Death | null;
  /** On an expedition, lava burns the dino at once or as the round ends. */
  burns: boolean;
  bump: Bump | null;
  /** The action, and what it leads into. */
  label: string;
}

/** Empty off turn. */
export function offersOf(table: Table<DinoView>, names: string[], language: Language): Offer[] {
  const { dinoBoard: t, expedition: more } = language;
  const { view } = table;
  const turn = table.mine.find(({ legal }) => legal.length > 0);
  const dino = turn && view.dinos[turn.seat];
  if (!turn || !dino) return [];

  const { seat } = turn;
  const action = turn.legal.includes("capture") ? "capture" : "wait";
  const isCaught = roundsToLava(view, dino.cell) === 1;
  const centre: Offer = {
    seat,
    key: "centre",
    action,
    cell: dino.cell,
    fatal: null,
    burns: isCaught,
    bump: null,
    label: isCaught ? `${t.actions[action]}, ${more.burns}` : t.actions[action],
  };
  const steps = Object.entries(view.steps).map(([name, step]): Offer => {
    const { cell, fatal, burns = false, bump = null } = step;
    const key = name as Direction;
    const ground = bump ? [more.bumps(names[bump.seat] ?? "")] : groundOf(view, cell, language);
    const words = [t.actions[key], ...ground, fatal && t.fatal, burns && more.burns];
    const label = words.filter(Boolean).join(", ");
    return { seat, key, action: key, cell, fatal, burns, bump, label };
  });
  return [...steps, centre];
}

function groundOf(view: DinoView, cell: number, { dinoBoard, expedition }: Language) {
  const rounds = roundsToLava(view, cell);
  return [
    view.boxes.includes(cell) && dinoBoard.box,
    view.expedition?.fruit.includes(cell) && expedition.fruit,
    view.trails.some((trail) => trail.includes(cell)) && dinoBoard.lava,
    rounds && expedition.crack(rounds),
  ];
}

/** Calls `press` when a key of the pad is pressed anywhere on the page. */
export function usePadKeys(press: (key: PadKey) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const key = padKeyOf(event);
      if (!key) return;
      event.preventDefault();
      press(key);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [press]);
}

function padKeyOf(event: KeyboardEvent): PadKey | undefined {
  // A held key would go on to move the next dino at a shared screen.
  if (event.repeat || !isForTheBoard(event)) return undefined;
  return PAD.find(({ digit, codes }) =>
    [`Numpad${digit}`, `Digit${digit}`, ...codes].includes(event.code),
  )?.key;
}
