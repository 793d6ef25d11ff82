// The routes of the analysis board, reviews and hints.
import { request } from "../api/http";
import type {
  BestLine,
  Export,
  GridView,
  Hint,
  Replayed,
  Retry,
  Review,
  ReviewedMove,
  ScoredAction,
  Table,
} from "../api/types";

export type {
  Misreading,
  Replayed,
  Retry,
  Review,
  ReviewedMove,
  Scale,
  ScoredAction as Score,
  StudiedPosition as Position,
} from "../api/types";

/** A search may wait its turn behind a whole class's. */
const SEARCH_TIMEOUT_MS = 60_000;

/** How a game ended. A line that was played out shows that by itself. */
export type End = Partial<Pick<Table, "ending" | "outcome">>;

export type Line = Pick<Replayed, "game" | "start" | "log"> & End;

/** The owner of each cell. */
export type Cells = GridView["cells"];

export type Fault = Exclude<ReviewedMove["verdict"], "best" | "good">;

function lineOf({ game, start, log, ending, outcome }: Line): Line {
  return ending ? { game, start, log, ending, outcome } : { game, start, log };
}

export function lineKey(line: Line): string {
  return JSON.stringify(lineOf(line));
}

export function replayLine(line: Line): Promise<Replayed> {
  return request("/analysis/line", lineOf(line));
}

export async function exportLine(line: Line, names: string[], shown: number): Promise<Export[]> {
  const body = { ...lineOf(line), names, shown };
  return (await request<{ exports: Export[] }>("/analysis/export", body)).exports;
}

export async function scoreLine(line: Line, deep: boolean): Promise<ScoredAction[]> {
  const body = { ...lineOf(line), deep };
  return (await request<{ scores: ScoredAction[] }>("/analysis/scores", body, SEARCH_TIMEOUT_MS))
    .scores;
}

/** The first `opening_length` moves were nobody's choice, and are not judged. */
export function reviewLine(line: Line, opening_length = 0): Promise<Review> {
  return request("/analysis/review", { ...lineOf(line), opening_length }, SEARCH_TIMEOUT_MS);
}

export async function findBestLine(line: Line): Promise<BestLine["moves"]> {
  return (await request<BestLine>("/analysis/best-line", lineOf(line), SEARCH_TIMEOUT_MS)).moves;
}

/** Judges `action` in place of the line's last. With none, it gives the best. */
export function retryAction(faulted: Line, action?: string): Promise<Retry> {
  return request("/analysis/retry", { ...lineOf(faulted), action }, SEARCH_TIMEOUT_MS);
}

export function arrange(game: string, cells: Cells, mover: number): Promise<Replayed> {
  return request("/analysis/arrange", { game, cells, mover });
}

export function askHint(table: string, seat: number): Promise<Hint> {
  return request(`/tables/${table}/hint`, { seat }, SEARCH_TIMEOUT_MS);
}
