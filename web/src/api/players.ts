// The wire format and routes of docs/programmers/api.md that anyone may read.
import { request } from "./http";
import type { Seat } from "./types";

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export interface Rating {
  value: number;
  deviation: number;
  provisional: boolean;
}

export interface RatingPoint {
  at: number;
  rating: number;
  change: number;
}

export interface GameFigures {
  tally: Tally;
  rating: Rating | null;
  history: RatingPoint[];
}

export interface Player {
  id: number;
  nickname: string;
  /** The nickname again, except for the player themselves and a bot's owner. */
  name: string;
  tally: Tally;
  bot_account?: true;
}

export interface ListedPlayer extends Player {
  rating: Rating | null;
  /** Only for a rated player, in a list by rating with no search. */
  place?: number;
}

export interface Profile extends Player {
  games: Record<string, GameFigures>;
  /** The nickname of the player whose bot this is. */
  owner?: string;
}

export interface PastGame {
  table: string;
  game: string;
  ended_at: number;
  score: "win" | "loss" | "draw";
  rating_change: number | null;
  opponents: Seat[];
}

export interface TableRatings {
  changes: { seat: number; rating: number; change: number }[];
  too_short: boolean;
}

export interface Page<Item> {
  items: Item[];
  total: number;
  pages: number;
}

export const PLAYER_ORDERS = ["id", "nickname", "rating"] as const;
export const PLAYER_KINDS = ["people", "bots"] as const;

export interface PlayerQuery {
  search: string;
  sort: (typeof PLAYER_ORDERS)[number];
  kind: (typeof PLAYER_KINDS)[number];
  /** Empty for all games. */
  game: string;
  page: number;
}

export function queryString(query: PlayerQuery): string {
  return Object.entries(query)
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
}

export function fetchPlayers(query: PlayerQuery): Promise<Page<ListedPlayer>> {
  return request(`/players?${queryString(query)}`);
}

export function fetchProfile(nickname: string): Promise<Profile> {
  return request(`/players/${nickname}`);
}

export function fetchPastGames(nickname: string, page: number): Promise<Page<PastGame>> {
  return request(`/players/${nickname}/games?page=${page}`);
}

export function fetchTableRatings(id: string): Promise<TableRatings> {
  return request(`/tables/${id}/ratings`);
}
