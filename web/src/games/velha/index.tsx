import { gridGame } from "../../grid/grid-game";
import type { GridView } from "../../grid/view";
import { Part } from "../../parts/part";
import { defineGame, type Game } from "../game";
import { CellNumbers } from "./CellNumbers";
import { cover } from "./cover";
import { look } from "./look";
import { NoughtFirstIcon, noughtFirstLook, noughtFirstStrings } from "./nought-first";

const MOVE_MS = 450;

const crossFirst: Game<GridView> = {
  ...cover,
  rules: new Part("velha-rules", () => import("./velha-rules")),
  ...gridGame(look, MOVE_MS),
  Coordinates: CellNumbers,
  moveLabel: (action, language) => language.velha.cells[Number(action)] ?? action,
};

const noughtFirst = defineGame<GridView>({
  ...crossFirst,
  ...gridGame(noughtFirstLook, MOVE_MS),
  strings: noughtFirstStrings,
  SideIcon: NoughtFirstIcon,
});

export const game: Game = defineGame<GridView>({
  ...crossFirst,
  variant: (table) => (table.options.first === "o" ? noughtFirst : game),
});
