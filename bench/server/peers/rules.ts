/** The seat whose mark is in each cell, or `EMPTY`. */
export interface Cells {
  readonly [cell: number]: number | undefined;
}

export const EMPTY = 2;
export const CELL_COUNT = 9;

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function emptyBoard(): number[] {
  return new Array<number>(CELL_COUNT).fill(EMPTY);
}

export function isFree(cells: Cells, cell: unknown): cell is number {
  return typeof cell === "number" && cells[cell] === EMPTY;
}

export function hasWon(cells: Cells, seat: number): boolean {
  return LINES.some((line) => line.every((cell) => cells[cell] === seat));
}
