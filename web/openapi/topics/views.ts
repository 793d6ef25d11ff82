// What each game shows of its position. A new game adds its own view to `view`.
import {
  each,
  either,
  flag,
  integer,
  list,
  map,
  named,
  nullable,
  number,
  object,
  optional,
  tuple,
  word,
} from "../schema";

export const gridView = named(
  "GridView",
  object(
    {
      rows: integer(),
      columns: integer(),
      cells: list(nullable(integer()), "For each cell, the seat whose piece is there"),
      targets: map(integer(), "For each legal action of the side to move, the cell it fills"),
      last: nullable(integer(), "The cell filled last"),
      flipped: list(integer(), "The cells that the last action turned over"),
      lines: list(list(integer()), "The winning lines"),
      counts: list(integer(), "Each seat's number of pieces"),
      passed: nullable(integer(), "The seat that had to pass after the last action"),
      passes: list(
        object({ after: integer("How many actions came before it"), seat: integer() }),
        "Every pass so far, in order",
      ),
    },
    "Velha, Lig4 and Reversi. Cells are numbered row by row from the top left, from 0",
  ),
);

const DIRECTIONS = ["nw", "n", "ne", "w", "e", "sw", "s", "se"];
const death = nullable(named("DinoDeath", word(["lava", "trapped"])));
const dinoBump = nullable(
  named("DinoBump", object({ seat: integer("The rival"), from: integer(), to: integer() })),
);
const dinoStep = named(
  "DinoStep",
  object({
    cell: integer(),
    fatal: death,
    burns: optional(flag("Expedition: lava burns the dino at once, or as this round ends")),
    bump: optional(dinoBump),
  }),
);

const dinoExpedition = named(
  "DinoExpedition",
  object(
    {
      fruit: list(integer()),
      cracks: list(
        named(
          "DinoCrack",
          object({
            cell: integer(),
            volcano: integer(),
            round: integer("It turns to lava as this round ends"),
          }),
        ),
        "Soonest first",
      ),
      beach: list(integer(), "The cells that lava never reaches"),
      points: object({
        fruit: integer(),
        bump: integer("Taken from the rival"),
        burn: integer("Lost"),
        round: integer("What the egg loses in each round"),
      }),
    },
    "Only with the option map: expedition",
  ),
);

const dino = named(
  "Dino",
  object({
    cell: integer("For a dead dino, where it died"),
    start: integer(),
    egg: integer(),
    fort: integer(),
    points: integer(),
    box_points: integer("All points but the egg's"),
    has_egg: flag(),
    has_star: flag(),
    met_meteor: flag(),
    home: flag(),
    death,
  }),
);

const dinoTurn = named(
  "DinoTurn",
  object({
    seat: integer(),
    action: either([named("DinoDirection", word(DIRECTIONS)), word(["capture", "wait"])]),
    from: integer(),
    to: integer(),
    points: integer("What the action scored"),
    surprise: nullable(named("DinoSurprise", word(["food", "rock", "star", "meteor"]))),
    sent_to: nullable(integer(), "Where a meteor sent the dino"),
    spent_star: flag(),
    eruptions: list(object({ volcano: integer(), cell: integer() })),
    trapped: list(integer(), "Seats"),
    ate_fruit: optional(flag("Expedition")),
    entered_lava: optional(flag("Expedition")),
    bump: optional(dinoBump),
    caught: optional(
      list(
        object({ seat: integer(), spent_star: flag() }),
        "Expedition: the dinos burnt as their crack filled",
      ),
    ),
  }),
);

const dinoView = named(
  "DinoView",
  object(
    {
      size: integer(),
      round: integer(),
      last_round: integer(),
      egg_value: integer("What a capture scores in this round; on an expedition, getting home"),
      dinos: list(dino, "By seat"),
      trails: list(list(integer()), "For each volcano, its own cell and then its lava"),
      craters: list(integer()),
      boxes: list(integer()),
      steps: object(each(DIRECTIONS, optional(dinoStep)), "Each legal step of the dino to move"),
      last: nullable(dinoTurn),
      expedition: optional(dinoExpedition),
    },
    "Dino World. A cell is size * row + column",
  ),
);

const KINDS = ["knight", "archer", "orc", "wizard"];
const LEGENDS = ["harpy", "healer", "golem", "spearman"];
const ABILITIES = ["shield", "volley", "rage", "burst", "flight", "mend", "stun", "pierce"];
const kind = named("WarKind", word([...KINDS, ...LEGENDS]));
const star = optional(flag("There, and true, for a piece made by a merge"));
const side = named("WarSide", { ...integer("A seat"), enum: [0, 1] });
const cell = named("WarCell", tuple(2, integer(), "x and y, from the top left"));
const hand = named(
  "WarHand",
  list(nullable(named("WarPiece", object({ kind, cell: nullable(cell), star }))), "Eight slots"),
);

const card = {
  life: number(),
  endurance: number("In percent"),
  damage: number(),
  range: integer(),
  speed: number("In cells a second"),
  attack_speed: number(),
  price: integer(),
  sale: integer(),
  bounty: integer(),
  attack_ticks: integer(),
  step_ticks: integer(),
  projectile: nullable(word(["arrow", "spell"])),
  ability: nullable(named("WarAbility", word(ABILITIES))),
  power: integer("The ability's one number, or 0"),
};

const figure = named(
  "WarFigures",
  object({ ...card, starred: optional(named("WarCard", object(card, "With a star, in legends"))) }),
);

const feat = named(
  "WarFeat",
  object(
    {
      start: integer(),
      end: integer("Later than `start` only for a flight or a stun"),
      targets: list(integer(), "The places in `pieces` of the others that it touched"),
      cell: nullable(cell, "Where a flight lands or a spell bursts"),
    },
    "One use of a piece's ability",
  ),
);

const fighter = named(
  "WarFighter",
  object({
    seat: side,
    slot: integer(),
    kind,
    star,
    cell,
    life: integer("In thousandths"),
    steps: list(tuple(3, integer(), "Start, x and y")),
    attacks: list(tuple(3, integer(), "Start, end and the target's place in `pieces`")),
    shots: list(tuple(3, integer(), "Launch, landing and the target's place in `pieces`")),
    hits: list(tuple(2, integer(), "Tick and life left")),
    feats: list(feat),
    dealt: integer("The life that it took from enemies, in thousandths"),
    taken: integer("The life that it lost, in thousandths"),
    healed: integer("The life that it gave back to friends, in thousandths"),
    fall: nullable(object({ tick: integer(), bounty: integer() })),
  }),
);

const battle = named(
  "WarBattle",
  object({
    round: integer(),
    ticks_per_second: integer(),
    last_tick: integer(),
    winner: nullable(side),
    timed_out: flag(),
    offers: list(kind),
    players: tuple(
      2,
      object({ gold: integer(), trophies: integer(), hand, bounty: integer(), income: integer() }),
      "As the battle began",
    ),
    pieces: list(fighter),
  }),
);

const warPlayer = named(
  "WarPlayer",
  object({
    zone: tuple(2, integer(), "The first and last column in which the player places"),
    gold: integer(),
    trophies: integer(),
    ready: flag(),
    live: flag("False if `gold` and `hand` are as they stood when the round began"),
    hand,
    offers: list(kind, "What `buy` chooses from: the view's `offers`, until a live player rerolls"),
    rerolled: list(list(kind), "What each reroll of this round brought. Empty unless `live`"),
    merges: list(tuple(2, integer()), "The slots of each legal `merge`. Empty unless `live`"),
  }),
);

const warView = named(
  "WarView",
  object(
    {
      round: integer(),
      last_round: integer(),
      trophies_to_win: integer(),
      columns: integer(),
      rows: integer(),
      figures: object({ ...each(KINDS, figure), ...each(LEGENDS, optional(figure)) }),
      offers: list(kind, "The shop as the round began, left to right"),
      reroll: nullable(
        object({ price: integer(), most: integer("For each player in a round") }),
        "Null unless the figures are legends",
      ),
      income: object({ win: integer(), draw: integer(), loss: integer() }, "What a battle pays"),
      players: tuple(2, warPlayer, "By seat"),
      handled: tuple(
        2,
        list(kind),
        "By seat, the piece of each of its actions but `ready` and `reroll`",
      ),
      battle: nullable(battle, "The last battle"),
    },
    "Medium War",
  ),
);

export const view = named("View", either([gridView, dinoView, warView], "The position"));
