import type * as en from "../en/starts";

export const starts = {
  randomNote: "As primeiras jogadas são sorteadas e deixam os dois lados iguais.",
  roundNote:
    "Todas as partidas de uma rodada começam com as mesmas jogadas, sorteadas e equilibradas.",
  givenMove: "já estava no tabuleiro",
  playOn: "Jogar daqui",
  playOnNote: "Uma partida de treino contra o robô. Ela não conta nos seus resultados.",
  toMove: (side: string) => `Quem joga agora: ${side}`,
  finished: "Aqui a partida já acabou. Volte uma jogada ou mais.",
  play: "Jogar",
  tryAgain: "Tentar de novo",
} satisfies typeof en.starts;
