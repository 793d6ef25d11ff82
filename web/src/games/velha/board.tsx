import { GridBoard, type GridBoardProps, type GridLook } from "../../grid/GridBoard";
import { Art, MARGIN } from "./art";
import { strings } from "./strings";

export const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "cell",
  colours: ["#ff9677", "#8fd4f0"],
  strings,
};

/** The board by itself, for pages that have no table. */
export function VelhaBoard(props: GridBoardProps) {
  return <GridBoard look={look} {...props} />;
}
