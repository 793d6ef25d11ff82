// The wire format, as described in docs/programmers/api.md.
import type { Clock, Seat } from "../api/types";
import type { TournamentSummary } from "../tournament/types";

export interface Terms {
  game: string;
  options: Record<string, string>;
  clock: Clock | null;
  rated: boolean;
}

export interface TableSummary extends Terms {
  id: string;
  tournament: string | null;
  status: "waiting" | "playing";
  seats: Seat[];
}

export interface MyGame extends TableSummary {
  my_seats: number[];
  my_turn: boolean;
}

export interface Seek extends Terms {
  id: string;
  seeker: Seat;
  table: string | null;
}

export interface Lobby {
  seeks: Seek[];
  open: TableSummary[];
  running: TableSummary[];
  tournaments: TournamentSummary[];
}
