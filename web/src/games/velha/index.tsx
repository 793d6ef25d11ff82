import { GridPicture } from "../../grid/GridPicture";
import { gridGame } from "../../grid/grid-game";
import { type GridView, sketch } from "../../grid/view";
import { defineGame, type Game } from "../game";
import { SideIcon } from "./art";
import { look } from "./board";
import { NoughtFirstIcon, noughtFirstLook, noughtFirstStrings } from "./nought-first";
import { XmlTables } from "./XmlTables";

const MOVE_MS = 450;
const sample = sketch(["1.0", ".01", "0.."], { lines: [[6, 4, 2]] });

const crossFirst: Game<GridView> = {
  ...gridGame(look, MOVE_MS),
  id: "velha",
  order: 1,
  strings: (language) => language.velha,
  SideIcon,
  Picture: () => (
    <GridPicture look={look} view={sample} tilt={-6} backdrop="#d9603f" ornament="#e57a55" />
  ),
  moveLabel: (action, language) => language.velha.cells[Number(action)] ?? action,
};

const noughtFirst = defineGame<GridView>({
  ...crossFirst,
  ...gridGame(noughtFirstLook, MOVE_MS),
  strings: noughtFirstStrings,
  SideIcon: NoughtFirstIcon,
});

export const velha: Game = defineGame<GridView>({
  ...crossFirst,
  HomeExtra: XmlTables,
  variant: (table) => (table.options.first === "o" ? noughtFirst : velha),
});
