import { translations } from "../i18n/language";

export const strings = translations({
  en: {
    title: "Replay of the game",
    first: "First position",
    previous: "Previous move",
    play: "Play the moves",
    pause: "Pause",
    next: "Next move",
    last: "Last position",
    scrubber: "Move on show",
    progress: (move: number, moves: number) => `Move ${move} of ${moves}`,
    download: "Download the record",
    upload: "Open a game record",
  },
  "pt-BR": {
    title: "Rever a partida",
    first: "Posição inicial",
    previous: "Jogada anterior",
    play: "Reproduzir as jogadas",
    pause: "Pausar",
    next: "Próxima jogada",
    last: "Posição final",
    scrubber: "Jogada exibida",
    progress: (move, moves) => `Jogada ${move} de ${moves}`,
    download: "Baixar o registro",
    upload: "Abrir um registro de partida",
  },
});
