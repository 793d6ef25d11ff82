import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    title: "Board-game club",
    headline: "Pull up a chair.",
    headlineEnd: "It’s your move.",
    lead: "Play a friend online, someone beside you or a bot. No sign-up: just pick a game.",
    play: "Play",
  },
  "pt-BR": {
    title: "Clube de jogos de tabuleiro",
    headline: "Puxe uma cadeira.",
    headlineEnd: "É a sua vez.",
    lead: "Jogue online, com quem está ao seu lado ou contra um robô. Sem cadastro: é só escolher.",
    play: "Jogar",
  },
});
