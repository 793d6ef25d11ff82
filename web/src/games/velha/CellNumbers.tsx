import { centreOf } from "../../grid/drawing";
import type { GridView } from "../../grid/view";

/**
 * The digit that each cell is written as, in its corner. It has no stylesheet, since every table
 * downloads this game's part and would pay a request for one.
 */
export function CellNumbers({ view }: { view: GridView }) {
  return (
    <g fill="#e9e6d8" text-anchor="middle" style={{ font: "600 12px var(--font-display)" }}>
      {view.cells.map((_, cell) => {
        const { x, y } = centreOf(view, cell);
        return (
          <text key={cell} x={x - 40} y={y - 34}>
            {cell}
          </text>
        );
      })}
    </g>
  );
}
