import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    empty: "empty",
    last: "last move",
    winning: "winning line",
    playable: "legal move",
    hint: "suggested move",
  },
  "pt-BR": {
    empty: "vazia",
    last: "última jogada",
    winning: "linha vencedora",
    playable: "jogada válida",
    hint: "jogada sugerida",
  },
});
