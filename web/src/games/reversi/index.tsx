import type { GridLook } from "../../grid/GridBoard";
import { GridPicture } from "../../grid/GridPicture";
import { gridGame } from "../../grid/grid-game";
import { columnOf, type GridView, rowOf, sketch } from "../../grid/view";
import { defineGame } from "../game";
import { Art, FILES, MARGIN, SideIcon } from "./art";

const look: GridLook = {
  Art,
  margin: MARGIN,
  aim: "cell",
  colours: ["#15110f", "#fbf5e6"],
  strings: (language) => language.reversi,
  cellName: (view, cell) => `${FILES[columnOf(view, cell)]}${rowOf(view, cell) + 1}`,
};
const grid = gridGame(look, 650);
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

export const reversi = defineGame<GridView>({
  ...grid,
  id: "reversi",
  order: 3,
  strings: (language) => language.reversi,
  SideIcon,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={-4} backdrop="#2f5fae" ornament="#4675c2" />
  ),
  score: (view, seat) => view.counts[seat] ?? 0,
  passes: (view) => view.passes,
  narrate(step, language) {
    const move = grid.narrate(step, language);
    return move && `${move} ${language.reversi.flips(step.table.view.flipped.length)}`;
  },
  notice: ({ view }, language) =>
    view.passed === null ? "" : (language.reversi.passes[view.passed] ?? ""),
});
