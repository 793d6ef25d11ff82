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
  aim: "cell",
  colours: ["#15110f", "#fbf5e6"],
  strings,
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
  strings,
  SideIcon,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={-4} backdrop="#2f5fae" ornament="#4675c2" />
  ),
  score: (view, seat) => view.counts[seat] ?? 0,
  passes: (view) => view.passes,
  narrate(step, language) {
    const move = grid.narrate(step, language);
    return move && `${move} ${strings[language].flips(step.table.view.flipped.length)}`;
  },
  notice: ({ view }, language) =>
    view.passed === null ? "" : (strings[language].passes[view.passed] ?? ""),
});
