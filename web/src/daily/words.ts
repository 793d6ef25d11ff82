import type { Language } from "../i18n/language";

/** What the daily pages say of one game's challenge. */
export interface DailyWords {
  title: string;
  task: string;
  /** A score with its unit. */
  score(figure: number): string;
  /** The score of the try that has just ended. */
  result(figure: number): string;
  /** What earns the first star. */
  firstStar: string;
  /** What earns a later one. */
  reach(mark: number): string;
  succeeded: string;
  failed: string;
  advice: string;
  retry: string;
}

export function wordsOf({ daily }: Language, game: string): DailyWords {
  const words = daily.words[game];
  if (!words) throw new Error(`${game} has no daily challenge`);
  return words;
}
