import type { GridStrings } from "../../grid/GridBoard";
import { columnOf, type GridView, rowOf } from "../../grid/view";
import type { Translations } from "../../i18n/language";
import type { GameStrings } from "../game";

export const FILES = "abcdefgh";

function cellName(view: GridView, cell: number): string {
  return `${FILES[columnOf(view, cell)]}${rowOf(view, cell) + 1}`;
}

interface ReversiStrings extends GameStrings, GridStrings {
  /** For each seat, the notice that it had to pass. */
  passes: string[];
  flips(discs: number): string;
}

export const strings: Translations<ReversiStrings> = {
  en: {
    name: "Reversi",
    tagline: "Surround, flip, and turn the game around on the last move.",
    sides: ["Black", "White"],
    cellName,
    passes: ["Black has no legal move and passes.", "White has no legal move and passes."],
    flips: (discs) => (discs === 1 ? "Flips 1 disc." : `Flips ${discs} discs.`),
    rules: [
      "Black starts. Place a disc so that it traps a straight run of your rival's discs, in any direction, between itself and another of yours.",
      "Every trapped disc flips to your colour. A move must flip at least one.",
      "If you have no legal move, your turn passes automatically.",
      "The game ends when neither side can move. Whoever has more discs wins.",
    ],
  },
  "pt-BR": {
    name: "Reversi",
    tagline: "Cerque, vire as peças e vire o jogo no último lance.",
    sides: ["Pretas", "Brancas"],
    cellName,
    passes: [
      "As pretas não têm jogada e passam a vez.",
      "As brancas não têm jogada e passam a vez.",
    ],
    flips: (discs) => (discs === 1 ? "Vira 1 peça." : `Vira ${discs} peças.`),
    rules: [
      "As pretas começam. Coloque uma peça de modo a cercar uma fileira de peças adversárias, em qualquer direção, entre ela e outra peça sua.",
      "Todas as peças cercadas viram para a sua cor. Cada jogada precisa virar pelo menos uma.",
      "Se você não tiver jogada, a vez passa automaticamente.",
      "A partida acaba quando ninguém pode jogar. Vence quem tiver mais peças.",
    ],
  },
};
