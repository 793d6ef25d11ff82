// The routes of docs/programmers/api.md.
import { request } from "../api/http";
import type { Table } from "../api/types";
import type { GridView } from "../grid/view";

/** A search may wait its turn behind a whole class's. */
const SEARCH_TIMEOUT_MS = 60_000;

/** How a game ended. A line that was played out shows that by itself. */
export type End = Partial<Pick<Table, "ending" | "outcome">>;

export interface Line extends End {
  game: string;
  start: string;
  log: string[];
}

export interface Position {
  view: GridView;
  mover: number | null;
  outcome: { winners: number[] } | null;
}

export type Scale = "margin" | "speed";

/** A line with the position at its start and after each action. */
export interface Replayed extends Line {
  scale: Scale;
  positions: Position[];
}

export interface Reading extends Replayed {
  names: string[];
  games_left_out: number;
}

/** The details of a `bad_notation` refusal. */
export interface Misreading {
  game: string;
  flaw: string;
  move: number | null;
  text: string;
  example: string;
  legal: string[];
  fits: string | null;
}

export interface Score {
  action: string;
  score: number;
  exact: boolean;
  chances: number;
  moves_to_win: number | null;
}

export type Fault = "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  seat: number;
  played: Score;
  best: Score;
  verdict: "best" | "good" | Fault;
}

export interface Review {
  complete: boolean;
  chances: (number | null)[];
  moves: (ReviewedMove | null)[];
  /** The positions that stay unscored because a rated or tournament game is near them. */
  withheld: number[];
  turning_point: { index: number; kind: "lost_the_game" | "missed_the_win" } | null;
}

export interface Export {
  format: string;
  extension: string;
  text: string;
}

function lineOf({ game, start, log, ending, outcome }: Line): Line {
  return ending ? { game, start, log, ending, outcome } : { game, start, log };
}

export function lineKey(line: Line): string {
  return JSON.stringify(lineOf(line));
}

export function replayLine(line: Line): Promise<Replayed> {
  return request("/analysis/line", lineOf(line));
}

export function readText(game: string, text: string): Promise<Reading> {
  return request("/analysis/read", { game, text });
}

export async function exportLine(line: Line, names: string[], shown: number): Promise<Export[]> {
  const body = { ...lineOf(line), names, shown };
  return (await request<{ exports: Export[] }>("/analysis/export", body)).exports;
}

export async function scoreLine(line: Line, deep: boolean): Promise<Score[]> {
  const body = { ...lineOf(line), deep };
  return (await request<{ scores: Score[] }>("/analysis/scores", body, SEARCH_TIMEOUT_MS)).scores;
}

export function reviewLine(line: Line): Promise<Review> {
  return request("/analysis/review", lineOf(line), SEARCH_TIMEOUT_MS);
}

export function askHint(table: string, seat: number): Promise<Score & { log: string[] }> {
  return request(`/tables/${table}/hint`, { seat }, SEARCH_TIMEOUT_MS);
}
