import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../api/types";
import type { Language } from "../../i18n/language";
import { isForTheBoard } from "../../ui/page-keys";
import type { Death, DinoView, Direction } from "./view";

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
  /** The action, and what it leads into. */
  label: string;
}

/** Empty off turn. */
export function offersOf(table: Table<DinoView>, t: Language["dinoBoard"]): Offer[] {
  const { view } = table;
  const turn = table.mine.find(({ legal }) => legal.length > 0);
  const dino = turn && view.dinos[turn.seat];
  if (!turn || !dino) return [];

  const { seat } = turn;
  const action = turn.legal.includes("capture") ? "capture" : "wait";
  const label = t.actions[action];
  const centre: Offer = { seat, key: "centre", action, cell: dino.cell, fatal: null, label };
  const steps = Object.entries(view.steps).map(([name, { cell, fatal }]): Offer => {
    const key = name as Direction;
    const words = [
      t.actions[key],
      view.boxes.includes(cell) && t.box,
      view.trails.some((trail) => trail.includes(cell)) && t.lava,
      fatal && t.fatal,
    ];
    return { seat, key, action: key, cell, fatal, label: words.filter(Boolean).join(", ") };
  });
  return [...steps, centre];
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
