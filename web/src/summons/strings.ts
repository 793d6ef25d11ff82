import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    tournament: "Your tournament game has started.",
    started: "Your game has started.",
    yourTurn: "It is your turn, and your clock is running.",
    title: "Your game is on!",
    go: "Play",
    dismiss: "Dismiss",
  },
  "pt-BR": {
    tournament: "Sua partida do torneio começou.",
    started: "Sua partida começou.",
    yourTurn: "É a sua vez, e o seu relógio está correndo.",
    title: "Sua partida chama!",
    go: "Jogar",
    dismiss: "Dispensar",
  },
});
