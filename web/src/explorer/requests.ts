import { request } from "../api/http";

export type Source = "archive" | "club";

export interface ExploredMove {
  action: string;
  same: string[];
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface ExampleGame {
  players: { name: string; bot_level: number | null }[];
  event: string;
  date: string;
  result: "first" | "second" | "draw" | "unknown";
  log: string[];
  at: number;
}

export interface Exploration {
  source: Source;
  source_games: number;
  depth: number;
  opening: string | null;
  moves: ExploredMove[];
  examples: ExampleGame[];
}

export interface Question {
  game: string;
  start: string;
  log: string[];
  /** By default the archive, unless that has no games of this kind. */
  source?: Source;
}

export function explore(question: Question): Promise<Exploration> {
  return request("/analysis/explore", question);
}
