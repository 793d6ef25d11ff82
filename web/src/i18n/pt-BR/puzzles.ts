import type * as en from "../en/puzzles";

export const puzzles = {
  title: "Problemas",
  lead: "Em cada um, só uma jogada funciona. Consegue achar?",
  all: "Todos os problemas",
  none: "Esse problema não existe aqui.",
  byGame: "Escolha um jogo",
  tried: (tried, all) => `${tried} de ${all}`,
  solve: "Resolver",
  found: "Achou ✓",

  daily: "Problema do dia",
  solveDaily: "Resolver o de hoje",
  playAgain: "Jogar de novo",
  turnsAt: (time) => `O próximo chega às ${time}.`,

  missedWins: "Escapou no clube",
  missedWin: "Vitória que escapou",
  noMissedWins: "Quando alguém deixa escapar uma vitória numa partida pública, ela aparece aqui.",
  missed: (moves, when) =>
    `Uma vitória${moves === null ? "" : ` em ${moves}`} escapou aqui ${when}. Encontre-a.`,
  seeGame: "Ver a partida",

  rating: "Rating de problemas",
  yourRating: "Seu rating",
  streak: "Seguidos",
  bestStreak: "Recorde",
  days: "Dias seguidos",

  winIn: (moves) => `Vença em ${moves} ${moves === 1 ? "jogada" : "jogadas"}`,
  goals: { win: "Ache a jogada que vence", draw: "Garanta o empate" },
  youPlay: (side) => `Seu lado: ${side}.`,
  onlyOne: "Só uma jogada funciona.",
  unrated: "Esta tentativa não muda o seu rating.",
  solvedBefore: "Este você já resolveu.",
  passes: (side) => `${side}: sem jogada, passa a vez.`,

  right: "Isso mesmo!",
  slower: "Também vence, mais devagar",
  goOn: "Tente outra jogada",
  movesLeft: (moves) => `Continue: ${moves === 1 ? "falta 1 jogada" : `faltam ${moves} jogadas`}.`,
  wrong: "Essa não",
  throwsAway: { win: "Essa jogada deixa a vitória escapar.", draw: "Essa jogada perde." },
  solved: "Resolvido!",
  atFirstTry: "E de primeira!",
  atLast: "Muito bem.",
  solvedSlower: "Você manteve a vitória, mas havia um caminho mais rápido.",
  solution: "A solução",
  stepThrough: "Use as setas para rever cada jogada.",

  showSolution: "Ver a solução",
  tryAgain: "Tentar de novo",
  back: "Jogada anterior",
  forward: "Próxima jogada",
  analyse: "Analisar",
  next: "Próximo",
} satisfies typeof en.puzzles;
