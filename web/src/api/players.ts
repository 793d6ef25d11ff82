// The routes about players that anyone may read.
import { request } from "./http";
import type { ListedPlayerPage, OwnClimb, PastGamePage, Profile, TableRatings } from "./types";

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

export function fetchPlayers(query: PlayerQuery): Promise<ListedPlayerPage> {
  return request(`/players?${queryString(query)}`);
}

export function fetchProfile(nickname: string): Promise<Profile> {
  return request(`/players/${nickname}`);
}

export function fetchPastGames(nickname: string, page: number): Promise<PastGamePage> {
  return request(`/players/${nickname}/games?page=${page}`);
}

export function fetchOwnClimb(): Promise<OwnClimb> {
  return request("/me/climb");
}

export function fetchTableRatings(id: string): Promise<TableRatings> {
  return request(`/tables/${id}/ratings`);
}
