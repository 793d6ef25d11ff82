import type * as en from "../en/challenges";

export const challenges: typeof en.challenges = {
  title: "Desafios",
  challenge: "Desafiar",
  challengeWhom: (nickname) => `Desafiar ${nickname}`,
  send: "Enviar o desafio",
  botsFill: "Robôs ocupam os outros lugares",
  logIn: "Entre para desafiar este jogador.",

  challengesYou: (nickname) => `${nickname} desafia você`,
  waitingFor: (nickname) => `Esperando ${nickname}`,
  declined: (nickname) => `${nickname} recusou seu desafio`,
  expired: (nickname) => `${nickname} não respondeu a tempo`,
  fromBot: (nickname) => `${nickname} é uma conta de robô. Bloqueá-la bloqueia também seu dono.`,
  answer: "Responder",
  accept: "Aceitar",
  decline: "Recusar",
  cancel: "Retirar",
  details: "Detalhes",
  later: "Responder depois, no salão",
  clock: "Relógio",
  yes: "Sim",
  no: "Não",

  takeChallenges: "Aceitar desafios",
  block: "Bloquear",
  unblock: "Desbloquear",
  blocked: "Jogadores bloqueados",
  isBlocked: (nickname) => `${nickname} e seus robôs não podem desafiar você. Ninguém é avisado.`,

  online: "On-line",
  offline: "Off-line",
  you: "Você",
  draws: (count) => (count === 1 ? "(1 empate)" : `(${count} empates)`),
  neverMet: "Vocês ainda não se enfrentaram.",

  notifyMe: "Avisar de desafios e da minha vez",
  notificationsDenied: "Este navegador não permite as notificações do clube.",
};
