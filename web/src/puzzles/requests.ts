import { request } from "../api/http";
import type { Puzzle, PuzzleOverview, PuzzleStanding, PuzzleVerdict } from "../api/types";

/** A move may wait for the solver behind a whole class's. */
const JUDGE_TIMEOUT_MS = 60_000;

export function fetchOverview(): Promise<PuzzleOverview> {
  return request("/puzzles");
}

/** `id` may be "daily". */
export function fetchPuzzle(id: string): Promise<Puzzle> {
  return request(`/puzzles/${id}`);
}

export function fetchNextPuzzle(game: string): Promise<Puzzle> {
  return request(`/puzzles/next?game=${game}`);
}

export function fetchStanding(nickname: string): Promise<PuzzleStanding> {
  return request(`/players/${nickname}/puzzles`);
}

/** `moves` are all the solver's own, from the first. */
export function judgeMoves(id: string, moves: string[]): Promise<PuzzleVerdict> {
  return request(`/puzzles/${id}/moves`, { moves }, JUDGE_TIMEOUT_MS);
}

export function askSolution(id: string, moves: string[]): Promise<PuzzleVerdict> {
  return request(`/puzzles/${id}/solution`, { moves }, JUDGE_TIMEOUT_MS);
}
