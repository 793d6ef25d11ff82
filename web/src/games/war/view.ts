// The view of a table, as described in docs/programmers/views.md.

export type Kind = "knight" | "archer" | "orc" | "wizard";
export type Side = 0 | 1;
export type Cell = [x: number, y: number];
export type BySide<T> = [blue: T, red: T];

export const SIDES: BySide<Side> = [0, 1];

export interface Figures {
  life: number;
  endurance: number;
  damage: number;
  range: number;
  speed: number;
  attack_speed: number;
  price: number;
  sale: number;
  bounty: number;
  attack_ticks: number;
  step_ticks: number;
  projectile: "arrow" | "spell" | null;
}

export interface Piece {
  kind: Kind;
  cell: Cell | null;
}

export type Hand = (Piece | null)[];

export interface Holdings {
  gold: number;
  trophies: number;
  hand: Hand;
}

export interface Player extends Holdings {
  zone: [first: number, last: number];
  ready: boolean;
  live: boolean;
}

export interface Fighter {
  seat: Side;
  slot: number;
  kind: Kind;
  cell: Cell;
  life: number;
  steps: [start: number, x: number, y: number][];
  attacks: [start: number, end: number, target: number][];
  shots: [launch: number, landing: number, target: number][];
  hits: [tick: number, life: number][];
  fall: { tick: number; bounty: number } | null;
}

export interface Battle {
  round: number;
  ticks_per_second: number;
  last_tick: number;
  winner: Side | null;
  timed_out: boolean;
  offers: Kind[];
  players: BySide<Holdings & { bounty: number; income: number }>;
  pieces: Fighter[];
}

export interface WarView {
  round: number;
  last_round: number;
  trophies_to_win: number;
  columns: number;
  rows: number;
  figures: Record<Kind, Figures>;
  offers: Kind[];
  players: BySide<Player>;
  handled: BySide<Kind[]>;
  battle: Battle | null;
}

/** The slot whose piece stands on this cell, or -1. */
export function slotOn(hand: Hand, [x, y]: Cell): number {
  return hand.findIndex((piece) => piece?.cell?.[0] === x && piece.cell[1] === y);
}

export function countUnplaced(hand: Hand): number {
  return hand.filter((piece) => piece && !piece.cell).length;
}
