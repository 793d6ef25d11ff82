import { gridGame } from "../../grid/grid-game";
import type { GridView } from "../../grid/view";
import { defineGame } from "../game";
import { cover, look } from "./cover";

export const game = defineGame<GridView>({
  ...cover,
  rules: (language) => language.rules.lig4,
  ...gridGame(look, 550),
});
