import { GridBoard, type GridBoardProps } from "../../grid/GridBoard";
import { look } from "./look";

/** The board by itself, for pages that have no table. */
export function VelhaBoard(props: GridBoardProps) {
  return <GridBoard look={look} {...props} />;
}
