// The island as the rules' pictures show it, where there is no table to ask.
import type { Spot } from "../../rules/diagram";
import type { Dino, DinoView } from "./view";

const SIZE = 13;
const TERRITORIES = [
  { start: 70, egg: 66, fort: 0 },
  { start: 72, egg: 76, fort: 12 },
  { start: 96, egg: 92, fort: 156 },
  { start: 98, egg: 102, fort: 168 },
];
const VOLCANOES = [42, 48, 120, 126];
const BOXES = [17, 21, 27, 37, 45, 68, 74, 94, 100, 123, 131, 141, 147, 151];

type Moved = Partial<Dino> & { at: Spot };

/** What differs from the opening. */
export interface Happenings {
  red?: Moved;
  brown?: Moved;
  /** From the volcano nearest to Red's fort, oldest first. */
  lava?: Spot[];
  craters?: Spot[];
}

const cellAt = ([column, row]: Spot) => row * SIZE + column;

export function sketch({ red, brown, lava = [], craters = [] }: Happenings): DinoView {
  const dinos = TERRITORIES.map((territory, seat): Dino => {
    const moved = [red, brown][seat];
    return {
      ...territory,
      cell: moved ? cellAt(moved.at) : territory.start,
      points: 0,
      box_points: 0,
      has_egg: false,
      has_star: false,
      met_meteor: false,
      home: false,
      death: null,
      ...moved,
    };
  });
  const covered = [...lava, ...craters].map(cellAt);
  return {
    size: SIZE,
    round: 1,
    last_round: 30,
    egg_value: 100,
    dinos,
    trails: VOLCANOES.map((volcano, index) => [volcano, ...(index === 0 ? lava.map(cellAt) : [])]),
    craters: craters.map(cellAt),
    boxes: BOXES.filter((box) => !covered.includes(box)),
    steps: {},
    last: null,
  };
}

/** What a picture of an expedition shows around Red's fort. The rest of its island is bare. */
export interface Outing extends Pick<Happenings, "red" | "brown"> {
  egg?: Spot;
  /** A volcano and then its lava. */
  trail?: Spot[];
  /** With the rounds that each has left. */
  cracks?: [Spot, number][];
  fruit?: Spot[];
  boxes?: Spot[];
}

export function sketchExpedition(outing: Outing): DinoView {
  const { red, brown, egg = [6, 8], trail, cracks = [], fruit = [], boxes = [] } = outing;
  const view = sketch({ red: red && { ...red, egg: cellAt(egg), start: cellAt([8, 8]) }, brown });
  const isEdge = (line: number) => line === 0 || line === SIZE - 1;
  const cells = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
  return {
    ...view,
    trails: trail ? [trail.map(cellAt)] : [],
    boxes: boxes.map(cellAt),
    expedition: {
      fruit: fruit.map(cellAt),
      cracks: cracks.map(([spot, round]) => ({ cell: cellAt(spot), volcano: 0, round })),
      beach: cells.filter((cell) => isEdge(cell % SIZE) || isEdge(Math.floor(cell / SIZE))),
      points: { fruit: 0, bump: 0, burn: 0, round: 0 },
    },
  };
}
