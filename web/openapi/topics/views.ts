// What each game shows of its position. A new game adds its own view to `view`.
import {
  either,
  flag,
  integer,
  integers,
  list,
  map,
  named,
  nullable,
  number,
  object,
  text,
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

const death = nullable(word(["lava", "trapped"]));

const dino = object({
  cell: integer("For a dead dino, where it died"),
  start: integer(),
  egg: integer(),
  fort: integer(),
  points: integer(),
  box_points: integer(),
  has_egg: flag(),
  has_star: flag(),
  met_meteor: flag(),
  home: flag(),
  death,
});

const dinoTurn = object({
  seat: integer(),
  action: text(),
  from: integer(),
  to: integer(),
  points: integer("What the egg or the box scored"),
  surprise: nullable(word(["food", "rock", "star", "meteor"])),
  sent_to: nullable(integer(), "Where a meteor sent the dino"),
  spent_star: flag(),
  eruptions: list(object({ volcano: integer(), cell: integer() })),
  trapped: list(integer(), "Seats"),
});

const dinoView = named(
  "DinoView",
  object(
    {
      size: integer(),
      round: integer(),
      last_round: integer(),
      egg_value: integer("What a capture scores in this round"),
      dinos: list(dino, "By seat"),
      trails: list(list(integer()), "For each volcano, its own cell and then its lava"),
      craters: list(integer()),
      boxes: list(integer()),
      steps: map(object({ cell: integer(), fatal: death }), "Each legal step of the dino to move"),
      last: nullable(dinoTurn),
    },
    "Dino World. A cell is size * row + column",
  ),
);

const kind = named("WarKind", word(["knight", "archer", "orc", "wizard"]));
const cell = integers(2, "x and y, from the top left");
const hand = named(
  "WarHand",
  list(nullable(object({ kind, cell: nullable(cell) })), "Eight slots"),
);

const figure = object({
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
});

const fighter = object({
  seat: integer(),
  slot: integer(),
  kind,
  cell,
  life: integer("In thousandths"),
  steps: list(integers(3, "Start, x and y")),
  attacks: list(integers(3, "Start, end and the target's place in `pieces`")),
  shots: list(integers(3, "Launch, landing and the target's place in `pieces`")),
  hits: list(integers(2, "Tick and life left")),
  fall: nullable(object({ tick: integer(), bounty: integer() })),
});

const battle = object({
  round: integer(),
  ticks_per_second: integer(),
  last_tick: integer(),
  winner: nullable(integer()),
  timed_out: flag(),
  offers: list(kind),
  players: list(
    object({ gold: integer(), trophies: integer(), hand, bounty: integer(), income: integer() }),
    "As the battle began",
  ),
  pieces: list(fighter),
});

const warPlayer = object({
  zone: integers(2, "The first and last column in which the player places"),
  gold: integer(),
  trophies: integer(),
  ready: flag(),
  live: flag("False if `gold` and `hand` are as they stood when the round began"),
  hand,
});

const warView = named(
  "WarView",
  object(
    {
      round: integer(),
      last_round: integer(),
      trophies_to_win: integer(),
      columns: integer(),
      rows: integer(),
      figures: map(figure, "By kind"),
      offers: list(kind, "The shop, left to right"),
      players: list(warPlayer, "By seat"),
      handled: list(list(kind), "By seat, the piece of each of its actions but `ready`"),
      battle: nullable(battle, "The last battle"),
    },
    "Medium War",
  ),
);

export const view = named("View", either([gridView, dinoView, warView], "The position"));
