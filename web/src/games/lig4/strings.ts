import type { GridStrings } from "../../grid/GridBoard";
import { columnOf, rowOf } from "../../grid/view";
import type { Translations } from "../../i18n/language";
import type { GameStrings } from "../game";

/** Rows count from the bottom, the way discs pile up. */
function cellName(column: string, row: string): GridStrings["cellName"] {
  return (view, cell) =>
    `${column} ${columnOf(view, cell) + 1}, ${row} ${view.rows - rowOf(view, cell)}`;
}

export const strings: Translations<GameStrings & GridStrings> = {
  en: {
    name: "Lig4",
    tagline: "Four in a row: drop your discs and line them up before your rival does.",
    sides: ["Red", "Yellow"],
    cellName: cellName("column", "row"),
    rules: [
      "Lig4 is four in a row; its name is Portuguese for “link four”.",
      "Red, with the star, starts. Take turns dropping one disc into a column that is not full; it falls to the lowest free space.",
      "The first to line up four discs across, upright or diagonally wins.",
      "If the board fills up with no such line, the game is a draw.",
    ],
  },
  "pt-BR": {
    name: "Lig4",
    tagline: "Solte as fichas e ligue quatro antes do adversário.",
    sides: ["Vermelho", "Amarelo"],
    cellName: cellName("coluna", "linha"),
    rules: [
      "O vermelho, da estrela, começa. Cada um, na sua vez, solta uma ficha em uma coluna que não esteja cheia; ela cai até o espaço livre mais baixo.",
      "Vence quem primeiro alinhar quatro fichas na horizontal, na vertical ou na diagonal.",
      "Se o tabuleiro encher sem ninguém conseguir, é empate.",
    ],
  },
};
