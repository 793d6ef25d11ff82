import type { Cell, Recruit, Side } from "../../games/war/view";

export const WAR_SIDES = ["Blue", "Red"];

const KINDS = {
  knight: "Knight",
  archer: "Archer",
  orc: "Orc",
  wizard: "Wizard",
  harpy: "Harpy",
  healer: "Healer",
  golem: "Golem",
  spearman: "Spearman",
};

export const warBoard = {
  outOfTime: (name: string) => `${name}: out of time last round.`,
  sides: WAR_SIDES,
  kinds: KINDS,
  piece: ({ kind, star }: Recruit) => (star ? `Star ${KINDS[kind]}` : KINDS[kind]),
  pieceOf: (side: Side, piece: string) => `${WAR_SIDES[side]}’s ${piece}`,
  /** `does` is given the card's `power`. `feat` follows a piece's name, when it is seen in battle. */
  abilities: {
    shield: {
      name: "Shield",
      does: (percent: number) => `Blocks ${percent}% of every arrow and spell.`,
      feat: "blocks part of a shot.",
    },
    volley: {
      name: "Volley",
      does: (period: number) => `One attack in ${period} also shoots a second enemy.`,
      feat: "shoots two enemies at once.",
    },
    rage: {
      name: "Rage",
      does: () => "Below half life, it strikes much faster.",
      feat: "flies into a rage.",
    },
    burst: {
      name: "Burst",
      does: () => "Its spell also hits the enemies around the target.",
      feat: "casts a spell that bursts.",
    },
    flight: {
      name: "Flight",
      does: () => "Flies to the enemy’s back line as the battle starts.",
      feat: "flies to the back line.",
    },
    mend: {
      name: "Mend",
      does: (life: number) => `Its attacks give ${life} life to the most wounded friend.`,
      feat: "mends a friend.",
    },
    stun: {
      name: "Stun",
      does: () => "Its blow stops the enemy for a moment.",
      feat: "stuns an enemy.",
    },
    pierce: {
      name: "Pierce",
      does: () => "Its thrust also hits the enemy behind the target.",
      feat: "hits two enemies in a row.",
    },
  },
  withStar: (life: number, damage: number) => `Merge two: life ${life}, damage ${damage}.`,
  pressMerge: (life: number, damage: number) => `Press Merge: life ${life}, damage ${damage}.`,
  hasStar: "Two merged into one.",
  hasTwin: "can merge",
  reroll: (side: Side, price: number, left: number) =>
    `${WAR_SIDES[side]}: reroll the offers for ${price} gold, ${left} left`,
  attributes: {
    life: "Life",
    endurance: "Endurance",
    range: "Range",
    speed: "Speed",
    damage: "Damage",
    attack_speed: "Attack speed",
    sale: "Sale value",
  },
  commands: {
    move: "Move",
    confirm: "Confirm",
    buy: "Buy",
    place: "Place",
    sell: "Sell",
    card: "Attributes",
    ready: "Ready",
    reroll: "Reroll",
    merge: "Merge",
  },
  keysOf: (side: Side) => `${WAR_SIDES[side]}’s keys`,
  spaceKey: "Space",
  shop: "Shop",
  buy: (side: Side, kind: string, price: number) =>
    `${WAR_SIDES[side]}: buy ${kind} for ${price} gold`,
  about: (kind: string) => `Attributes: ${kind}`,
  closeCard: "Close the card",
  handOf: (side: Side) => `${WAR_SIDES[side]}’s hand`,
  zoneOf: (side: Side) => `${WAR_SIDES[side]}’s zone`,
  slot: (slot: number) => `Slot ${slot + 1}`,
  cell: ([x, y]: Cell) => `Column ${x + 1}, row ${y + 1}`,
  empty: "empty",
  emptySlot: "Empty slot",
  placed: "on the field",
  gold: "Gold",
  trophies: (won: number, needed: number) => `Trophies: ${won} of ${needed}`,
  withdraw: "Recall",
  repeat: "Repeat",
  repeatInFull: "Repeat last round’s formation",
  asItBegan: "Gold and hand as the round began.",
  isReady: "Ready!",
  preparing: "Preparing in secret",
  round: (round: number, last: number) => `Round ${round} of ${last}`,
  hints: {
    buy: "Buy pieces in the shop.",
    choose: "Buy pieces in the shop. The round arrow brings new offers.",
    pair: "Press Ready, or Merge two equal pieces into a stronger one.",
    place: "Drag a piece to your zone, or tap it and then a cell.",
    spend: "You still have gold: buy another piece.",
    merge: "Your hand is full. Merge two equal pieces to make room.",
    trade: "Your hand is full. Sell a piece to buy another, or keep your gold.",
    ready: "Press Ready when your army is set.",
    wait: "The battle starts when both are ready.",
  },
  refusals: {
    buy: "You need enough gold and an empty slot.",
    sell: "Only a piece that is off the field can be sold.",
    place: "Choose a piece, then an empty cell of your zone.",
    withdraw: "That piece is not on the field.",
    ready: "Place a piece first.",
    reroll: "You need gold, and a reroll left this round.",
    merge: "To merge, you need two equal pieces with no star.",
  },
  leftInHand: (count: number): string =>
    count === 1
      ? "1 piece is still in your hand and will not fight. Place it, or press Ready again."
      : `${count} pieces are still in your hand and will not fight. Place them, or press Ready again.`,
  battleOf: (round: number) => `Battle ${round}`,
  battleRages: (round: number) => `Battle ${round} is on`,
  fight: "Fight!",
  speed: "Speed",
  skipBattle: "Skip the battle",
  pauseBattle: "Pause the battle",
  resumeBattle: "Resume the battle",
  report: "Report",
  lastBattle: "Last battle",
  roundResult: (round: number, winner: Side | null) =>
    winner === null ? `Round ${round} is a draw` : `${WAR_SIDES[winner]} takes round ${round}`,
  timedOut: "Time ran out: total life decided.",
  matchResult: (winner: number | undefined) =>
    winner === undefined ? "Draw" : `${WAR_SIDES[winner]} wins!`,
  menu: "Menu",
  backToMenu: "Back to the menu",
  play: "Play",
  credits: "Credits",
  exit: "Exit",
  return: "Return",
  gameBy: "A game by",
  edition: "The artwork and sounds of this edition were made for Tabuleiro.",
};

export const warReport = {
  hardestHitters: "Most damage",
  dealt: "Dealt",
  taken: "Took",
  fell: "fell",
  healed: (life: number) => `mended ${life}`,
  even: "Neither army was the stronger.",
  best: (side: Side, piece: string, damage: number) =>
    `${WAR_SIDES[side]}’s hardest hitter: ${piece}, with ${damage} damage.`,
  outnumbered: (side: Side, more: number, fewer: number) =>
    `${WAR_SIDES[side]} had more pieces: ${more} against ${fewer}.`,
  starred: (side: Side, more: number, fewer: number) =>
    `${WAR_SIDES[side]} had more stars: ${more} against ${fewer}.`,
  mended: (side: Side, life: number) => `${WAR_SIDES[side]} mended ${life} life.`,
  benched: (side: Side, count: number) =>
    `${WAR_SIDES[side]} left ${count === 1 ? "1 piece" : `${count} pieces`} in the hand.`,
  idle: (side: Side, count: number) =>
    `${count} of ${WAR_SIDES[side]}’s pieces fell before dealing any damage.`,
};

/** The rules that `figures: legends` adds. Their figures are on the table's own cards. */
export const warLegends = {
  rules: {
    legends: {
      title: "Legends",
      text: "With Legends there are eight pieces, and each has an ability. Tap an offer in the shop to buy it, or its “i” to read its card.",
      shows: "A Knight, an Archer, an Orc, a Wizard, a Harpy, a Healer, a Golem and a Spearman.",
    },
    reroll: {
      title: "Reroll",
      text: "Pay with the round arrow in the shop to get new offers, a few times a round. Your rival’s offers stay as they were.",
      shows: "A coin turns three offers into three others.",
    },
    merge: {
      title: "Merge",
      text: "Two equal pieces become a stronger one with a star, and free a slot. Drag one onto the other, or pick one and press Merge. It is free, and cannot be undone.",
      shows: "Two Spearmen become one with a star.",
    },
    shield: {
      title: "Knight: Shield",
      text: "His shield blocks part of every arrow and spell.",
      shows: "An arrow meets a Knight’s shield.",
    },
    volley: {
      title: "Archer: Volley",
      text: "Every few attacks, she shoots a second enemy too.",
      shows: "An Archer shoots two enemies at once.",
    },
    rage: {
      title: "Orc: Rage",
      text: "Below half life, he rages and strikes much faster.",
      shows: "An Orc in flames strikes twice.",
    },
    burst: {
      title: "Wizard: Burst",
      text: "His spell also hits the enemies around the target, so spread out against him.",
      shows: "A spell covers three enemies who stand together.",
    },
    flight: {
      title: "Harpy: Flight",
      text: "As the battle starts, she flies to the enemy’s back line.",
      shows: "A Harpy flies past a Golem and lands behind an Archer.",
    },
    mend: {
      title: "Healer: Mend",
      text: "Her attacks give life back to the most wounded friend, until her mends run out.",
      shows: "A Healer mends a Knight who is fighting an Orc.",
    },
    stun: {
      title: "Golem: Stun",
      text: "Its blow stops the enemy for a moment.",
      shows: "Stars circle the head of an Orc whom a Golem has hit.",
    },
    pierce: {
      title: "Spearman: Pierce",
      text: "His thrust also hits the enemy behind the target.",
      shows: "A thrust goes through a Knight and the Archer behind him.",
    },
    comeback: {
      title: "A way back",
      text: "Each fallen enemy pays 1 gold. Then the winner gains a trophy and 2 gold, and the loser 4 gold to come back stronger. A loser who sent just one piece gets only 2.",
      shows: "A win pays a trophy and 2 gold, a loss 4 gold and a draw 3.",
    },
  },
  notes: ["In Legends, Blue rerolls with R and merges with F; Red, with U and I."],
};
