import type { DailyWords } from "../../daily/words";

const words: Record<string, DailyWords> = {
  dino: {
    title: "Ilha do dia",
    task: "Junte o máximo de pontos e leve o ovo ao forte. As caixas não mudam hoje.",
    score: (points) => `${points} pts`,
    result: (points) => `${points} pontos`,
    firstStar: "Leve o ovo ao forte",
    reach: (points) => `Chegue com ${points} pontos`,
    succeeded: "O ovo chegou!",
    failed: "O ovo não chegou",
    advice: "Os pontos só valem se você pegar o ovo e chegar ao forte até a última rodada.",
    retry: "Tentar outro caminho",
  },
  war: {
    title: "Exército do dia",
    task: "Vença o rival com o mínimo de ouro. O lugar de cada peça importa.",
    score: (gold) => `${gold} de ouro`,
    result: (gold) => `Custou ${gold} de ouro`,
    firstStar: "Vença o exército",
    reach: (gold) => `Vença com até ${gold} de ouro`,
    succeeded: "Vitória!",
    failed: "Não foi desta vez",
    advice:
      "Mude uma peça de lugar, troque-a ou ponha mais uma. O Relatório mostra o que cada uma fez.",
    retry: "Mudar meu exército",
  },
};

export const daily = {
  title: "Desafios do dia",
  lead: "Iguais para todo o clube. Tente quantas vezes quiser: vale a melhor.",
  all: "Todos os desafios de hoje",
  play: "Jogar",
  improve: "Bater meu recorde",
  goals: "Metas",
  stars: (count: number, isEarned: boolean) =>
    `${count === 1 ? "1 estrela" : `${count} estrelas`}${isEarned ? "" : " a ganhar"}`,
  par: (score: string) => `Recorde do robô: ${score}`,
  streak: (days: number) => (days === 1 ? "Feito hoje. Volte amanhã!" : `${days} dias seguidos!`),
  keepStreak: (days: number) => `Faça o de hoje e complete ${days + 1} dias seguidos.`,

  table: "Melhores de hoje",
  nobodyYet: "Ainda não há ninguém na tabela. Que tal estrear?",
  guestPlace: (place: number) =>
    `Entre ou crie uma conta no alto da página para ficar em ${place}º lugar na tabela.`,
  yesterday: (nickname: string) => `Quem venceu ontem: ${nickname}`,

  newBest: "Seu novo recorde!",
  bestStands: (score: string) => `Seu recorde de hoje ainda é ${score}.`,
  nextStar: (goal: string) => `Próxima estrela: ${goal.toLowerCase()}.`,
  tryPar: (score: string) => `O robô conseguiu com ${score}. E você?`,
  matchedPar: "Você empatou com o robô!",
  beatPar: "Você superou o robô!",

  isYesterdays: "Este agora é o de ontem.",
  countsForYesterday: "Vale para ontem.",
  newDayCame: "Chegou um desafio novo!",
  newDay: "O de hoje",

  words,
};

export const warDaily = {
  yours: "Seu",
  theirs: "Rival",
  star: "Estrela",
  remove: "Tirar",
  withStar: (life: number, damage: number, price: number) =>
    `Estrela, por ${price} de ouro: vida ${life}, dano ${damage}.`,
  begin: "Escolha uma peça e uma casa azul. Toque numa peça vermelha para ler a carta dela.",
  goOn: "Toque numa peça sua para movê-la, dar uma estrela ou tirá-la.",
  tooMany: (most: number) => `Um exército tem até ${most} peças. A estrela deixa uma mais forte.`,
};
