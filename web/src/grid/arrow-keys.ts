import { columnOf, type GridView, rowOf } from "./view";

/** The cell that `key` moves the focus to from `cell`, or null if it is no navigation key. */
export function cellAfterKey(view: GridView, cell: number, key: string): number | null {
  const row = rowOf(view, cell);
  const column = columnOf(view, cell);
  switch (key) {
    case "ArrowLeft":
      return column > 0 ? cell - 1 : cell;
    case "ArrowRight":
      return column < view.columns - 1 ? cell + 1 : cell;
    case "ArrowUp":
      return row > 0 ? cell - view.columns : cell;
    case "ArrowDown":
      return row < view.rows - 1 ? cell + view.columns : cell;
    case "Home":
      return cell - column;
    case "End":
      return cell - column + view.columns - 1;
    default:
      return null;
  }
}
