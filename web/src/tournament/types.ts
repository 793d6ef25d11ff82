// The wire format, as described in docs/programmers/api.md.
import type { Clock, Seat } from "../api/types";

export type Format = "round_robin" | "swiss";
export type Verdict = "pending" | "win" | "draw" | "loss" | "forfeit_win" | "forfeit_loss" | "bye";
export type EntrantStatus = "active" | "withdrawn" | "absent" | "removed";

export interface TournamentRequest {
  name: string;
  game: string;
  options: Record<string, string>;
  clock: Clock | null;
  format: Format;
  rounds: number;
  cycles: number;
  listed: boolean;
  /** Seconds; left out, the server suits it to the clock. */
  no_show?: number;
  pause: number;
}

export interface TournamentSummary extends TournamentRequest {
  id: string;
  no_show: number;
  status: "open" | "running" | "finished" | "cancelled";
  round: number;
  entrants: number;
}

export interface Standing {
  entrant: number;
  who: Seat;
  status: EntrantStatus;
  place: number;
  points: number;
  wins: number;
  buchholz: number;
  sonneborn_berger: number;
  head_to_head: number;
  results: (Verdict | null)[];
}

export interface Pairing {
  entrants: number[];
  results: Verdict[];
  table: string | null;
}

export interface Tournament extends TournamentSummary {
  standings: Standing[];
  pairings: Pairing[];
}

export interface TournamentReply {
  tournament: Tournament;
  you: {
    host: boolean;
    entrant: number | null;
    status: EntrantStatus | null;
    table: string | null;
  };
  next_round_ms: number | null;
}

export type TournamentLists = Record<"mine" | "current" | "finished", TournamentSummary[]>;
