import type * as en from "../en/moderation";

export const moderation: typeof en.moderation = {
  reportLine: "Denunciar mensagem",
  reportLineOf: (name) => `Denunciar esta mensagem de ${name}`,
  reportName: "Denunciar nome",
  reportNameOf: (name) => `Denunciar o nome “${name}”`,
  reportNickname: "Denunciar este apelido",
  reason: "Motivo (opcional)",
  discreet:
    "A denúncia vai para a administração do clube. A pessoa não fica sabendo quem denunciou.",
  send: "Enviar denúncia",
  sent: "Agradecemos. A administração do clube recebeu sua denúncia.",
  done: "Pronto",

  hide: "Ocultar",
  hideLine: "Ocultar a mensagem",
  hideLineOf: (name) => `Ocultar esta mensagem de ${name}`,
  hideWarning: (text) => `“${text}” será apagada para todos. Não dá para desfazer.`,

  stop: "Parar",
  stopped: "Parada pela administração",
  stopTable: "Parar a partida",
  stopWarning: (names) => `${names}: a partida acaba agora e não conta para ninguém.`,
  inTournament: "Nenhum dos dois pontua nesta rodada, e o torneio continua.",
  stopTournament: "Parar o torneio",
  stopTournamentWarning: (title) =>
    `“${title}” será cancelado, sem vencedor. As partidas em andamento acabam agora e não contam para ninguém.`,

  reports: "Denúncias",
  noReports: "Nenhuma denúncia à espera.",
  moreReports: (count) => `Há mais ${count} na fila, depois destas.`,
  lineBy: "Mensagem de",
  nameOf: "Nome de",
  guest: (name) => (name ? `${name} (visitante)` : "visitante sem nome"),
  reportCount: (count) => (count === 1 ? "1 denúncia" : `${count} denúncias`),
  reportedBy: "Denúncia de",
  seeTable: "Ver a mesa",
  seePerson: "Ver a pessoa",
  dismiss: "Arquivar",

  games: "Partidas",
  tournamentsNow: "Torneios em andamento",
  noTournaments: "Nenhum torneio aberto ou em andamento.",
  tablesNow: "Mesas em andamento",
  noTables: "Nenhuma mesa à espera ou em jogo.",
  waiting: "À espera de jogadores",
  unlisted: "Fora do salão",
  noSpectators: "Sem plateia",
  pages: "Páginas de partidas",
};
