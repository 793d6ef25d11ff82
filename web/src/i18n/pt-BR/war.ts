import type { Cell, Recruit, Side } from "../../games/war/view";
import type * as en from "../en/war";

export const WAR_SIDES = ["Azul", "Vermelho"];

const KINDS = {
  knight: "Cavaleiro",
  archer: "Arqueira",
  orc: "Orc",
  wizard: "Mago",
  harpy: "Harpia",
  healer: "Curandeira",
  golem: "Golem",
  spearman: "Lanceiro",
};

export const warBoard = {
  outOfTime: (name: string) => `${name}: o tempo acabou na rodada anterior.`,
  sides: WAR_SIDES,
  kinds: KINDS,
  piece: ({ kind, star }: Recruit) => (star ? `${KINDS[kind]} com estrela` : KINDS[kind]),
  pieceOf: (side: Side, piece: string) => `${piece} do ${WAR_SIDES[side]}`,
  abilities: {
    shield: {
      name: "Escudo",
      does: (percent: number) => `Bloqueia ${percent}% de cada flecha e feitiço.`,
      feat: "bloqueia parte de um tiro.",
    },
    volley: {
      name: "Rajada",
      does: (period: number) => `Um ataque em cada ${period} acerta também outro inimigo.`,
      feat: "atira em dois inimigos de uma vez.",
    },
    rage: {
      name: "Fúria",
      does: () => "Com menos de meia vida, ataca bem mais rápido.",
      feat: "entra em fúria.",
    },
    burst: {
      name: "Explosão",
      does: () => "O feitiço atinge também os vizinhos do alvo.",
      feat: "lança um feitiço que explode.",
    },
    flight: {
      name: "Voo",
      does: () => "No início da batalha, voa até o fundo do inimigo.",
      feat: "voa até o fundo do campo inimigo.",
    },
    mend: {
      name: "Cura",
      does: (life: number) => `Ao atacar, dá ${life} de vida ao amigo mais ferido.`,
      feat: "cura um amigo.",
    },
    stun: {
      name: "Pancada",
      does: () => "Seu golpe deixa o inimigo tonto por um instante.",
      feat: "deixa um inimigo tonto.",
    },
    pierce: {
      name: "Estocada",
      does: () => "A lança acerta também o inimigo atrás do alvo.",
      feat: "acerta dois inimigos em fila.",
    },
  },
  withStar: (life: number, damage: number) => `Junte duas: vida ${life}, dano ${damage}.`,
  pressMerge: (life: number, damage: number) => `Aperte Juntar: vida ${life}, dano ${damage}.`,
  hasStar: "Duas peças em uma.",
  hasTwin: "dá para juntar",
  reroll: (side: Side, price: number, left: number) =>
    `${WAR_SIDES[side]}: trocar as ofertas por ${price} de ouro, ${left === 1 ? "resta" : "restam"} ${left}`,
  attributes: {
    life: "Vida",
    endurance: "Resistência",
    range: "Alcance",
    speed: "Velocidade",
    damage: "Dano",
    attack_speed: "Vel. ataque",
    sale: "Valor de venda",
  },
  commands: {
    move: "Mover",
    confirm: "Confirmar",
    buy: "Comprar",
    place: "Posicionar",
    sell: "Vender",
    card: "Atributos",
    ready: "Pronto",
    reroll: "Trocar",
    merge: "Juntar",
  },
  keysOf: (side: Side) => `Teclas do ${WAR_SIDES[side]}`,
  spaceKey: "Espaço",
  shop: "Banco",
  buy: (side: Side, kind: string, price: number) =>
    `${WAR_SIDES[side]}: comprar ${kind} por ${price} de ouro`,
  about: (kind: string) => `Atributos: ${kind}`,
  closeCard: "Fechar a carta",
  handOf: (side: Side) => `Mão do ${WAR_SIDES[side]}`,
  zoneOf: (side: Side) => `Zona do ${WAR_SIDES[side]}`,
  slot: (slot: number) => `Espaço ${slot + 1}`,
  cell: ([x, y]: Cell) => `Coluna ${x + 1}, linha ${y + 1}`,
  empty: "livre",
  emptySlot: "Espaço livre",
  placed: "em campo",
  gold: "Ouro",
  trophies: (won: number, needed: number) => `Troféus: ${won} de ${needed}`,
  withdraw: "Retirar",
  repeat: "Repetir",
  repeatInFull: "Repetir a formação da última rodada",
  asItBegan: "Ouro e mão do início da rodada.",
  isReady: "Pronto!",
  preparing: "Preparando em segredo",
  round: (round: number, last: number) => `Rodada ${round} de ${last}`,
  hints: {
    buy: "Compre peças no banco.",
    choose: "Compre peças no banco. A seta redonda traz novas ofertas.",
    pair: "Aperte Pronto, ou junte duas peças iguais em uma mais forte.",
    place: "Arraste uma peça até a sua zona, ou toque nela e depois em uma casa.",
    spend: "Você ainda tem ouro: compre mais uma peça.",
    merge: "Sua mão está cheia. Junte duas peças iguais para abrir espaço.",
    trade: "Sua mão está cheia. Venda uma peça para comprar outra, ou guarde o ouro.",
    ready: "Aperte Pronto quando o exército estiver montado.",
    wait: "A batalha começa quando os dois estiverem prontos.",
  },
  refusals: {
    buy: "É preciso ter ouro suficiente e um espaço livre.",
    sell: "Só dá para vender uma peça que está fora do campo.",
    place: "Escolha uma peça e uma casa livre da sua zona.",
    withdraw: "Essa peça não está em campo.",
    ready: "Posicione uma peça primeiro.",
    reroll: "É preciso ter ouro e uma troca sobrando nesta rodada.",
    merge: "Para juntar, é preciso ter duas peças iguais sem estrela.",
  },
  leftInHand: (count: number) =>
    count === 1
      ? "1 peça ficou na mão e não vai lutar. Posicione-a, ou aperte Pronto de novo."
      : `${count} peças ficaram na mão e não vão lutar. Posicione-as, ou aperte Pronto de novo.`,
  battleOf: (round: number) => `Batalha ${round}`,
  battleRages: (round: number) => `Batalha ${round} em curso`,
  fight: "Lutem!",
  speed: "Velocidade",
  skipBattle: "Pular a batalha",
  pauseBattle: "Pausar a batalha",
  resumeBattle: "Continuar a batalha",
  report: "Relatório",
  lastBattle: "Última batalha",
  roundResult: (round: number, winner: Side | null) =>
    winner === null
      ? `Empate na rodada ${round}`
      : `${WAR_SIDES[winner]} leva a rodada\u00a0${round}`,
  timedOut: "O tempo acabou: a vida total decidiu.",
  matchResult: (winner: number | undefined) =>
    winner === undefined ? "Empate" : `${WAR_SIDES[winner]} venceu!`,
  menu: "Menu",
  backToMenu: "Voltar ao menu",
  play: "Jogar",
  credits: "Créditos",
  exit: "Sair",
  return: "Voltar",
  gameBy: "Um jogo de",
  edition: "A arte e os sons desta edição foram feitos para o Tabuleiro.",
} satisfies typeof en.warBoard;

export const warReport = {
  hardestHitters: "Maior dano",
  dealt: "Causou",
  taken: "Sofreu",
  fell: "caiu",
  healed: (life: number) => `curou ${life}`,
  even: "Nenhum exército foi mais forte.",
  best: (side: Side, piece: string, damage: number) =>
    `Destaque do ${WAR_SIDES[side]}: ${piece}, que causou ${damage} de dano.`,
  outnumbered: (side: Side, more: number, fewer: number) =>
    `O ${WAR_SIDES[side]} tinha mais peças: ${more} contra ${fewer}.`,
  starred: (side: Side, more: number, fewer: number) =>
    `O ${WAR_SIDES[side]} tinha mais estrelas: ${more} contra ${fewer}.`,
  mended: (side: Side, life: number) => `O ${WAR_SIDES[side]} curou ${life} de vida.`,
  benched: (side: Side, count: number) =>
    `O ${WAR_SIDES[side]} deixou ${count === 1 ? "1 peça" : `${count} peças`} na mão.`,
  idle: (side: Side, count: number) =>
    `${count === 1 ? "1 peça" : `${count} peças`} do ${WAR_SIDES[side]} ${count === 1 ? "caiu" : "caíram"} sem causar dano.`,
} satisfies typeof en.warReport;

export const warLegends = {
  rules: {
    legends: {
      title: "Lendas",
      text: "Em Lendas há oito peças, e cada uma tem um poder. Toque em uma oferta do banco para comprá-la, ou no “i” para ler a carta.",
      shows:
        "Um Cavaleiro, uma Arqueira, um Orc, um Mago, uma Harpia, uma Curandeira, um Golem e um Lanceiro.",
    },
    reroll: {
      title: "Trocar as ofertas",
      text: "Pague na seta redonda do banco para receber novas ofertas, algumas vezes por rodada. As do rival não mudam.",
      shows: "Uma moeda troca três ofertas por outras três.",
    },
    merge: {
      title: "Juntar",
      text: "Duas peças iguais viram uma mais forte, com estrela, e liberam um espaço. Arraste uma até a outra, ou escolha uma e aperte Juntar. É de graça e não dá para desfazer.",
      shows: "Dois Lanceiros viram um, com estrela.",
    },
    shield: {
      title: "Cavaleiro: Escudo",
      text: "O escudo dele bloqueia parte de cada flecha e feitiço.",
      shows: "Uma flecha bate no escudo de um Cavaleiro.",
    },
    volley: {
      title: "Arqueira: Rajada",
      text: "De tantos em tantos ataques, ela atira também em outro inimigo.",
      shows: "Uma Arqueira atira em dois inimigos de uma vez.",
    },
    rage: {
      title: "Orc: Fúria",
      text: "Com menos de meia vida, ele se enfurece e ataca bem mais rápido.",
      shows: "Um Orc em chamas golpeia duas vezes.",
    },
    burst: {
      title: "Mago: Explosão",
      text: "O feitiço dele atinge também os inimigos em volta do alvo. Contra ele, espalhe suas peças.",
      shows: "Um feitiço cobre três inimigos que estão juntos.",
    },
    flight: {
      title: "Harpia: Voo",
      text: "No início da batalha, ela voa até o fundo do campo inimigo.",
      shows: "Uma Harpia passa por um Golem e pousa atrás de uma Arqueira.",
    },
    mend: {
      title: "Curandeira: Cura",
      text: "Os ataques dela devolvem vida ao amigo mais ferido, até as curas acabarem.",
      shows: "Uma Curandeira cura um Cavaleiro que luta com um Orc.",
    },
    stun: {
      title: "Golem: Pancada",
      text: "O golpe dele deixa o inimigo tonto por um instante.",
      shows: "Estrelas giram sobre um Orc que levou um golpe do Golem.",
    },
    pierce: {
      title: "Lanceiro: Estocada",
      text: "A lança dele acerta também o inimigo atrás do alvo.",
      shows: "Uma estocada atravessa um Cavaleiro e a Arqueira atrás dele.",
    },
    comeback: {
      title: "A volta por cima",
      text: "Cada inimigo derrubado rende 1 de ouro. Depois, quem vence ganha um troféu e 2 de ouro; quem perde, 4 de ouro para voltar mais forte. Quem perde com uma peça só no campo ganha apenas 2.",
      shows: "A vitória rende um troféu e 2 de ouro; a derrota, 4 de ouro; o empate, 3.",
    },
  },
  notes: ["Em Lendas, o Azul troca as ofertas com R e junta com F; o Vermelho, com U e I."],
} satisfies typeof en.warLegends;
