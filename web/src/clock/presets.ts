import type { Clock } from "../api/types";
import { DAY, HOUR, MINUTE } from "./wording";

const bank = (minutes: number, increment: number) => ({ initial: minutes * MINUTE, increment });
const times = (unit: number, counts: number[]) => counts.map((count) => count * unit);

export const BANKS: Clock[] = [bank(1, 0), bank(3, 2), bank(5, 3), bank(10, 5), bank(15, 10)];
export const TURNS: Clock[] = [15, 30, 90, 5 * MINUTE, DAY, 3 * DAY].map((turn) => ({ turn }));

/** Where the sliders start when the clock so far was of another kind. */
export const FIRST_BANK = bank(5, 0);
export const FIRST_TURN = { turn: MINUTE };

/** The stops of each slider, in seconds. */
export const STOPS = {
  initial: [
    ...[15, 30, 45, 60, 90],
    ...times(MINUTE, [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180]),
  ],
  increment: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180],
  turn: [
    ...[5, 10, 15, 20, 30, 45, 60, 90],
    ...times(MINUTE, [2, 3, 5, 10, 15, 30]),
    ...times(HOUR, [1, 2, 6, 12]),
    ...times(DAY, [1, 2, 3, 5, 7, 10, 14]),
  ],
};

/** Whether the picker could have made this value. */
export function isPickable(value: unknown): value is Clock {
  const { initial = 0, increment = -1, turn } = (value ?? {}) as Record<string, number>;
  if (turn !== undefined) return STOPS.turn.includes(turn);
  return STOPS.initial.includes(initial) && STOPS.increment.includes(increment);
}
