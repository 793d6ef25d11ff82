import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    connected: (name: string) => `${name} is connected`,
    disconnected: (name: string) => `${name} is not connected`,
    standIn: (names: string) => `A bot is playing for ${names}.`,
    gone: (name: string) => `${name} has been gone for a minute.`,
    remedies: { win: "Claim the win", cancel: "Cancel the game", bot: "Let a bot play" },
    wait: "Keep waiting",
    exitTitle: "Leave this game?",
    keptForLater: "If you keep it, it waits for you under “Your games”.",
    clockRuns: "If you keep it, your clock goes on running, and you may lose while you are away.",
    keep: "Keep it for later",
    resign: "Resign and exit",
    stay: "Keep playing",
  },
  "pt-BR": {
    connected: (name) => `${name} está na mesa`,
    disconnected: (name) => `${name} não está na mesa`,
    standIn: (names) => `Um robô está jogando por ${names}.`,
    gone: (name) => `${name} saiu há um minuto.`,
    remedies: { win: "Pedir a vitória", cancel: "Cancelar a partida", bot: "Pôr um robô" },
    wait: "Continuar esperando",
    exitTitle: "Sair desta partida?",
    keptForLater: "Se você guardar, ela fica à sua espera em “Suas partidas”.",
    clockRuns:
      "Se você guardar, seu relógio continua correndo e você pode perder enquanto estiver fora.",
    keep: "Guardar para depois",
    resign: "Desistir e sair",
    stay: "Continuar jogando",
  },
});
