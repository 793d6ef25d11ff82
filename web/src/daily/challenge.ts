import { request } from "../api/http";
import { sessionNumber } from "../api/identity";
import type { DailyChallenge } from "../api/types";
import { usePolled } from "../api/usePolled";
import { useStore } from "../state/store";
import type { DailyWords } from "./words";

/** The day's first visitor waits for the search of a par. */
const DEAL_TIMEOUT_MS = 60_000;

/** Today's, by the server's clock. It follows the table, the turn of the day and a login. */
export function useChallenge(game: string) {
  return usePolled(`${game} ${useStore(sessionNumber)}`, () =>
    request<DailyChallenge>(`/daily/${game}`, undefined, DEAL_TIMEOUT_MS),
  );
}

/** What the API knows a challenge by. */
export function pathOf({ game, day }: DailyChallenge): string {
  return `/daily/${game}/${day}`;
}

/** How much better `score` is than `other`. */
export function leadOver({ lowest_wins }: DailyChallenge, score: number, other: number): number {
  return lowest_wins ? other - score : score - other;
}

/** What earns each star. */
export function goalsOf({ marks }: DailyChallenge, words: DailyWords): string[] {
  return [words.firstStar, ...marks.map(words.reach)];
}
