// Names each ability over the first piece of each side to use it.
import { LIVERIES } from "../art/Figure";
import type { Ability, Cell } from "../view";
import { at, drawLabel, type Pen } from "./pen";
import type { Debut, Timeline } from "./timeline";

export const CALL_SECONDS = 1.5;
/** The room that the longest name takes, in cells. */
const [WIDTH, HEIGHT] = [2.4, 0.55];

export interface Call extends Debut {
  spot: Cell;
}

/** Gives each call the nearest line of the field that no other call has at the time. */
export function placeCalls(timeline: Timeline, columns: number, rows: number): Call[] {
  const lines = Array.from({ length: Math.floor((rows - 0.5) / HEIGHT) }, (_, n) => n * HEIGHT);
  const calls: Call[] = [];
  for (const debut of timeline.debuts) {
    const [pieceX, pieceY] = timeline.position(debut.piece, debut.start);
    const margin = WIDTH / 2 - 0.5;
    const x = Math.min(Math.max(pieceX, margin), columns - 1 - margin);
    const taken = calls
      .filter(({ start }) => timeline.secondsBetween(start, debut.start) < CALL_SECONDS)
      .filter(({ spot }) => Math.abs(spot[0] - x) < WIDTH)
      .map(({ spot }) => spot[1]);
    const detour = (line: number) => Math.abs(line - (pieceY - 0.8));
    const [y = pieceY] = lines
      .filter((line) => !taken.includes(line) && Math.abs(line - pieceY) > HEIGHT)
      .sort((a, b) => detour(a) - detour(b));
    calls.push({ ...debut, spot: [x, y] });
  }
  return calls;
}

export function drawCall(
  pen: Pen,
  { piece, ability, spot }: Call,
  seconds: number,
  nameOf: (ability: Ability) => string,
): void {
  if (seconds >= CALL_SECONDS) return;
  at(pen, spot, () => {
    pen.globalAlpha = Math.min((1 - seconds / CALL_SECONDS) * 5, 1);
    pen.textAlign = "center";
    drawLabel(pen, `${nameOf(ability)}!`, LIVERIES[piece.seat].trim);
  });
}
