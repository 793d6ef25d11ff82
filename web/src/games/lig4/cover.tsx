import type { GridLook } from "../../grid/GridBoard";
import { GridPicture } from "../../grid/GridPicture";
import { columnOf, rowOf, sketch } from "../../grid/view";
import { Part } from "../../parts/part";
import type { Cover } from "../game";
import { Art, MARGIN, SideIcon } from "./art";

export const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "column",
  colours: ["#e2553a", "#fcc945"],
  strings: (language) => language.lig4,
  // Rows count from the bottom, the way discs pile up.
  cellName: (view, cell, language) =>
    language.lig4.cell(columnOf(view, cell) + 1, view.rows - rowOf(view, cell)),
};
const sample = sketch([".......", ".......", "...10..", "..101..", "..0110.", ".001001"], {
  lines: [[36, 30, 24, 18]],
});

export const cover: Cover = {
  id: "lig4",
  order: 2,
  strings: (language) => language.lig4,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={4} backdrop="#f2b636" ornament="#f8cb62" />
  ),
  SideIcon,
  look,
  hasRandomOpenings: true,
  part: new Part("lig4", () => import("./index")),
};
