import type * as en from "../en/expedition";

function lavaIn(rounds: number): string {
  return rounds === 1 ? "no fim desta rodada" : `em ${rounds} rodadas`;
}

export const expedition = {
  fruit: "fruta",
  crack: (rounds: number) => `rachadura, lava ${lavaIn(rounds)}`,
  burns: "queima",
  bumps: (name: string) => `empurrar ${name}`,
  getOff: "Saia da rachadura!",
  surprises: { rock: "Uma pedrinha bonita.", star: "Protege da próxima queimadura." },
  ate: (name: string, points: string) => `${name} come uma fruta, ${points}.`,
  bump: "Empurrão!",
  bumped: (name: string) => `Tirou pontos de ${name}.`,
  burnt: "Queimou!",
  steppedIn: "Pisou na lava.",
  caught: "A rachadura encheu.",
  gotHomeEffect: "O ovo está a salvo.",
  cracked: (cells: string) => `Abrem-se rachaduras em ${cells}.`,
  ranking: "Pontuação final",
  stillOut: "não chegou",
  survey: "O que há na ilha",
  lavaIn: (rounds: number) => `Lava ${lavaIn(rounds)}`,
  places: { lava: "Lava", obstacles: "Vulcões e crateras", boxes: "Surpresas", fruit: "Frutas" },
  legend: {
    title: "Nesta ilha",
    fruit: "Fruta",
    bump: "Empurrão",
    burn: "Queima",
    crack: "Lava em",
  },
} satisfies typeof en.expedition;

export const expeditionRules = {
  goal: {
    title: "Ovo, depois forte",
    text: "Cada jogo tem uma ilha nova, justa para todos. Ande até o seu ovo, gaste uma jogada para capturá-lo e leve-o ao seu forte.",
    shows: "Uma seta vai do dino vermelho até o ovo dele, e outra vai dali até o forte, na praia.",
  },
  eggValue: {
    title: "Não demore",
    text: "O ovo dá pontos quando você chega ao forte: 200 na rodada 1 e 5 a menos a cada rodada.",
    shows: "O ovo vale 200 pontos na rodada 1, 195 na rodada 2 e 190 na rodada 3.",
  },
  gather: {
    title: "Junte pelo caminho",
    text: "Uma fruta dá 10 pontos. Cada caixa esconde uma pedra (+10), comida (+20) ou uma estrela (+30), que ainda protege da próxima queimadura.",
    shows: "Uma fruta e as três surpresas: pedra, comida e estrela.",
  },
  cracks: {
    title: "Olho nas rachaduras",
    text: "As rachaduras mostram para onde a lava vai, e o número conta as rodadas. Dá para pisar nelas, mas a que marca 1 enche no fim desta rodada.",
    shows: "Uma rachadura ao lado do vulcão marca 2, depois 1, e então vira lava.",
  },
  burn: {
    title: "A lava queima",
    text: "Pisar na lava, ou estar na rachadura quando ela enche, custa 30 pontos. Ninguém morre, e a praia é sempre segura.",
    shows: "Errado: um dino na lava perde 30 pontos. Certo: ele dá a volta pela praia.",
  },
  bump: {
    title: "Empurre um rival",
    text: "Ande na direção de um rival vizinho que tenha tantos pontos quanto você, ou mais. Você o empurra e tira 20 pontos dele. A casa atrás dele precisa estar vazia.",
    shows: "O Vermelho empurra o Marrom, que cai uma casa adiante e lhe dá 20 pontos.",
  },
  win: {
    title: "Quem vence",
    text: "O jogo acaba quando todos chegam, ou após a rodada 30. Entre os dinos que estão no forte, vence quem tem mais pontos.",
    shows: "Dois dinos estão nos fortes. O Vermelho, com 210 pontos, vence o Marrom, com 160.",
  },
} satisfies typeof en.expeditionRules;
