import type { GridLook } from "../../grid/GridBoard";
import { GridPicture } from "../../grid/GridPicture";
import { gridGame } from "../../grid/grid-game";
import { type GridView, sketch } from "../../grid/view";
import { defineGame } from "../game";
import { Art, MARGIN, SideIcon } from "./art";
import { strings } from "./strings";

const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "column",
  colours: ["#e2553a", "#fcc945"],
  strings,
};
const sample = sketch([".......", ".......", "...10..", "..101..", "..0110.", ".001001"], {
  lines: [[36, 30, 24, 18]],
});

export const lig4 = defineGame<GridView>({
  ...gridGame(look, 550),
  id: "lig4",
  order: 2,
  strings,
  SideIcon,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={4} backdrop="#f2b636" ornament="#f8cb62" />
  ),
});
