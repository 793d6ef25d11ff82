import type { GridLook } from "../../grid/GridBoard";
import { GridPicture } from "../../grid/GridPicture";
import { columnOf, rowOf, sketch } from "../../grid/view";
import { Part } from "../../parts/part";
import type { Cover } from "../game";
import { Art, FILES, MARGIN, SideIcon } from "./art";

export const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "cell",
  colours: ["#15110f", "#fbf5e6"],
  strings: (language) => language.reversi,
  cellName: (view, cell) => `${FILES[columnOf(view, cell)]}${rowOf(view, cell) + 1}`,
};
const sample = sketch([
  "........",
  "..1.0...",
  "..1100..",
  ".001011.",
  "..10101.",
  ".100110.",
  "...01...",
  "........",
]);

export const cover: Cover = {
  id: "reversi",
  order: 3,
  strings: (language) => language.reversi,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={-4} backdrop="#2f5fae" ornament="#4675c2" />
  ),
  SideIcon,
  look,
  hasRandomOpenings: true,
  part: new Part("reversi", () => import("./index")),
};
