import { translations } from "../i18n/language";

export const offerStrings = translations({
  en: {
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",
    withdrew: (name: string) => `${name} withdrew the offer.`,
    tookBack: "A move was taken back.",
    nextGame: "Next game",
    drawTitle: "Call it a draw?",
    drawWarning: "You share this screen, so the game ends at once.",
    agree: "End in a draw",
    draw: {
      button: "Draw",
      theirs: (name: string) => `${name} offers a draw.`,
      yours: "You offered a draw.",
      declined: (name: string) => `${name} declined the draw.`,
    },
    takeback: {
      button: "Undo",
      theirs: (name: string) => `${name} asks to undo a move.`,
      yours: "You asked to undo your move.",
      declined: (name: string) => `${name} declined to undo.`,
    },
    rematch: {
      button: "Rematch",
      theirs: (name: string) => `${name} wants a rematch.`,
      yours: "You offered a rematch.",
      declined: (name: string) => `${name} declined the rematch.`,
    },
    agreed: "Waiting for the others to agree.",
  },
  "pt-BR": {
    accept: "Aceitar",
    decline: "Recusar",
    withdraw: "Retirar",
    withdrew: (name) => `${name} retirou a proposta.`,
    tookBack: "Uma jogada foi desfeita.",
    nextGame: "Próxima",
    drawTitle: "Empatar a partida?",
    drawWarning: "Vocês dividem esta tela, então a partida acaba na hora.",
    agree: "Terminar em empate",
    draw: {
      button: "Empate",
      theirs: (name) => `${name} propõe empate.`,
      yours: "Você propôs empate.",
      declined: (name) => `${name} recusou o empate.`,
    },
    takeback: {
      button: "Voltar",
      theirs: (name) => `${name} pede para voltar a jogada.`,
      yours: "Você pediu para voltar a jogada.",
      declined: (name) => `${name} não quis voltar a jogada.`,
    },
    rematch: {
      button: "Revanche",
      theirs: (name) => `${name} quer revanche.`,
      yours: "Você propôs revanche.",
      declined: (name) => `${name} recusou a revanche.`,
    },
    agreed: "Esperando os outros aceitarem.",
  },
});
