import type * as en from "../en/ladder";

export const ladder = {
  title: "Escada de robôs",
  intro: "Os programas dos jogadores se enfrentam aqui, uma partida atrás da outra.",
  standings: "Classificação",
  empty:
    "Nenhum robô entrou neste jogo ainda. Escreva um e deixe-o ligado: em poucos segundos ele joga a primeira partida contra um destes níveis.",
  writeBot: "Escrever um robô",
  download: "Classificação (CSV)",
  paused: "A escada está em pausa, e nenhuma partida começa.",
  onlyClass: (name) => `Só jogam os robôs da turma ${name}.`,
  hidden: "Por enquanto a escada é de uma turma só. Se for a sua, entre na sua conta para ver.",
  classGone: "A turma da escada foi apagada, e nenhum robô joga.",
  full: "Já houve muitas partidas, e os robôs que jogaram bastante esperam mais.",
  place: "Lugar",
  bot: "Robô",
  interval: "Faixa provável",
  rating: "Rating",
  levels: (first, last) => (first === last ? `Nível ${first}` : `Níveis ${first} a ${last}`),
  by: (owner) => `de ${owner}`,
  record: (wins, draws, losses) =>
    `ganhou\u00a0${wins}, empatou\u00a0${draws}, perdeu\u00a0${losses}`,
  between: (low, high) => `${low} a ${high}`,
  states: { online: "ligado", offline: "desligado", resting: "demorou, em descanso", left: "saiu" },
  legend:
    "A força real de um robô quase sempre está na faixa dele, que encolhe a cada partida. A lista segue o começo da faixa. Os níveis do clube nunca mudam de lugar.",
  games: "Últimas partidas",
  noGames: "Nenhuma partida ainda.",
  statuses: { playing: "Jogando agora", cancelled: "Cancelada" },
  scores: { win: "ganhou", draw: "empatou", loss: "perdeu" },
  deleted: "Um robô apagado",
  controls: "Para administradores",
  whoseBots: "De quem são os robôs que jogam",
  wholeClub: "Do clube todo",
  deletedClass: "Uma turma apagada",
  pause: "Pausar",
  resume: "Continuar",
  reset: "Recomeçar",
  controlsNote: "A turma e a pausa valem para todos os jogos.",
  resetWarning: (game) =>
    `Todos os robôs perdem o rating e os resultados em ${game}. Não dá para desfazer.`,
} satisfies typeof en.ladder;
