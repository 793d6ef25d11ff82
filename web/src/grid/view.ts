import type { GridView } from "../api/types";

export type { GridView };

export function rowOf(view: GridView, cell: number): number {
  return Math.floor(cell / view.columns);
}

export function columnOf(view: GridView, cell: number): number {
  return cell % view.columns;
}

/** A position for a picture, one string a row: `0` and `1` are seats, anything else is empty. */
export function sketch(rows: string[], rest: Partial<GridView> = {}): GridView {
  const cells = [...rows.join("")].map((mark) => (/\d/.test(mark) ? Number(mark) : null));
  return {
    rows: rows.length,
    columns: cells.length / rows.length,
    cells,
    targets: {},
    last: null,
    flipped: [],
    lines: [],
    counts: [],
    passed: null,
    passes: [],
    ...rest,
  };
}
