// The game's view, as described in docs/programmers/views.md. Cells are numbered row by row.

export type Surprise = "food" | "rock" | "star" | "meteor";
export type Death = "lava" | "trapped";
export type Direction = "nw" | "n" | "ne" | "w" | "e" | "sw" | "s" | "se";

export interface Dino {
  cell: number;
  start: number;
  egg: number;
  fort: number;
  points: number;
  has_egg: boolean;
  has_star: boolean;
  home: boolean;
  death: Death | null;
}

export interface StepOffer {
  cell: number;
  fatal: Death | null;
}

export interface TurnEvents {
  seat: number;
  action: Direction | "capture" | "wait";
  from: number;
  to: number;
  points: number;
  surprise: Surprise | null;
  sent_to: number | null;
  spent_star: boolean;
  eruptions: { volcano: number; cell: number }[];
  trapped: number[];
}

export interface DinoView {
  size: number;
  round: number;
  last_round: number;
  egg_value: number;
  dinos: Dino[];
  trails: number[][];
  craters: number[];
  boxes: number[];
  steps: Partial<Record<Direction, StepOffer>>;
  last: TurnEvents | null;
}

export function rowOf(view: DinoView, cell: number): number {
  return Math.floor(cell / view.size);
}

export function columnOf(view: DinoView, cell: number): number {
  return cell % view.size;
}

export function goalOf(dino: Dino): number {
  return dino.has_egg ? dino.fort : dino.egg;
}

export function isOnEgg(dino: Dino): boolean {
  return !dino.has_egg && dino.cell === dino.egg;
}
