import type { GridLook } from "../../grid/GridBoard";
import { Art, MARGIN } from "./art";

export const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "cell",
  colours: ["#ff9677", "#8fd4f0"],
  strings: (language) => language.velha,
  cellName: (_view, cell, language) => language.velha.cells[cell] ?? "",
};
