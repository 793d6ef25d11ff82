import { GridBoard, type GridBoardProps, type GridLook } from "../../grid/GridBoard";
import { Art, MARGIN } from "./art";

export const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "cell",
  colours: ["#ff9677", "#8fd4f0"],
  strings: (language) => language.velha,
  cellName: (_view, cell, language) => language.velha.cells[cell] ?? "",
};

/** The board by itself, for pages that have no table. */
export function VelhaBoard(props: GridBoardProps) {
  return <GridBoard look={look} {...props} />;
}
