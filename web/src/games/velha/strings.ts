import type { GridStrings } from "../../grid/GridBoard";
import { type Translations, translations } from "../../i18n/language";
import type { GameStrings } from "../game";

export const cellNames: Translations<string[]> = {
  en: [
    "top left",
    "top",
    "top right",
    "left",
    "centre",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
  ],
  "pt-BR": [
    "acima à esquerda",
    "acima",
    "acima à direita",
    "esquerda",
    "centro",
    "direita",
    "abaixo à esquerda",
    "abaixo",
    "abaixo à direita",
  ],
};

export const strings: Translations<GameStrings & GridStrings> = {
  en: {
    name: "Tic-tac-toe",
    tagline: "Jogo da Velha in Brazil: three in a row, one minute, no excuses.",
    sides: ["X", "O"],
    cellName: (_view, cell) => cellNames.en[cell] ?? "",
    rules: [
      "Tic-tac-toe, or noughts and crosses, is Jogo da Velha in Brazil, and Velha for short.",
      "Take turns marking one empty cell. X usually starts.",
      "The first to get three marks in a row, a column or a diagonal wins.",
      "If the board fills up with no such line, the game is a draw.",
    ],
  },
  "pt-BR": {
    name: "Jogo da Velha",
    tagline: "Três em linha, um minutinho e nenhuma desculpa.",
    sides: ["X", "O"],
    cellName: (_view, cell) => cellNames["pt-BR"][cell] ?? "",
    rules: [
      "Cada um, na sua vez, marca uma casa vazia. Em geral, o X começa.",
      "Vence quem primeiro completar três marcas em uma linha, coluna ou diagonal.",
      "Se o tabuleiro encher sem ninguém conseguir, deu velha: é empate.",
    ],
  },
};

export const xmlStrings = translations({
  en: {
    title: "Tic-tac-toe over the network",
    lead: "Tables opened by programs that speak the XML protocol.",
    status: { waiting: "Waiting for an opponent", playing: "Playing now", over: "Draw" },
    won: (name: string) => `${name} won`,
    open: { waiting: "Sit down", playing: "Watch", over: "Replay" },
    visitor: "Visitor",
  },
  "pt-BR": {
    title: "Jogo da Velha em rede",
    lead: "Mesas abertas por programas que falam o protocolo XML.",
    status: { waiting: "Esperando adversário", playing: "Jogando agora", over: "Deu velha" },
    won: (name) => `${name} venceu`,
    open: { waiting: "Sentar", playing: "Assistir", over: "Rever" },
    visitor: "Visitante",
  },
});
