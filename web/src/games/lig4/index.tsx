import { gridGame } from "../../grid/grid-game";
import type { GridView } from "../../grid/view";
import { Part } from "../../parts/part";
import { defineGame } from "../game";
import { cover, look } from "./cover";

export const game = defineGame<GridView>({
  ...cover,
  rules: new Part("lig4-rules", () => import("./lig4-rules")),
  ...gridGame(look, 550),
});
