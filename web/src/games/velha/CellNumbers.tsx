import "./cell-numbers.css";
import { centreOf } from "../../grid/drawing";
import type { GridView } from "../../grid/view";

/** The digit that each cell is written as, in its corner. */
export function CellNumbers({ view }: { view: GridView }) {
  return (
    <>
      {view.cells.map((_, cell) => {
        const { x, y } = centreOf(view, cell);
        return (
          <text key={cell} class="velha-number" x={x - 40} y={y - 34}>
            {cell}
          </text>
        );
      })}
    </>
  );
}
