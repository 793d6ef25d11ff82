import { gridGame } from "../../grid/grid-game";
import type { GridView } from "../../grid/view";
import { Part } from "../../parts/part";
import { defineGame } from "../game";
import { cover, look } from "./cover";

const grid = gridGame(look, 650);

export const game = defineGame<GridView>({
  ...cover,
  rules: new Part("reversi-rules", () => import("./reversi-rules")),
  ...grid,
  score: (view, seat) => view.counts[seat] ?? 0,
  passes: (view) => view.passes,
  narrate(step, language) {
    const move = grid.narrate(step, language);
    return move && `${move} ${language.reversiBoard.flips(step.table.view.flipped.length)}`;
  },
  notice: ({ view }, language) =>
    view.passed === null ? "" : (language.reversiBoard.passes[view.passed] ?? ""),
});
