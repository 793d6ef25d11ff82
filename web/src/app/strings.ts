import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    otherLanguage: { short: "PT", label: "PT: mudar para português" },
    lobby: "Lobby",
    awaiting: (count: number) => (count === 1 ? "1 game awaits you" : `${count} games await you`),
    tournaments: "Tournaments",
    analysis: "Analysis",
    players: "Players",
    toDark: "Switch to the dark theme",
    toLight: "Switch to the light theme",
    notFound: "Nothing on this square",
    checkLink: "This page or table does not exist. Check the link, or start a new game.",
    toGames: "See the games",
  },
  "pt-BR": {
    otherLanguage: { short: "EN", label: "EN: switch to English" },
    lobby: "Salão",
    awaiting: (count: number) =>
      count === 1 ? "1 partida espera por você" : `${count} partidas esperam por você`,
    tournaments: "Torneios",
    analysis: "Análise",
    players: "Jogadores",
    toDark: "Mudar para o tema escuro",
    toLight: "Mudar para o tema claro",
    notFound: "Nada nesta casa",
    checkLink: "Esta página ou mesa não existe. Confira o link ou comece outra partida.",
    toGames: "Ver os jogos",
  },
});
