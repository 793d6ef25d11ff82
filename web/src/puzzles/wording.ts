import type { PuzzleSummary } from "../api/types";
import type { Language } from "../i18n/language";

export function goalInWords({ result, moves }: PuzzleSummary["goal"], lang: Language): string {
  return moves === null ? lang.puzzles.goals[result] : lang.puzzles.winIn(moves);
}

/** What a missed win asks of the visitor; empty for any other puzzle. */
export function missedInWords({ goal, missed_days_ago }: PuzzleSummary, lang: Language): string {
  if (missed_days_ago === null) return "";
  const calendar = new Intl.RelativeTimeFormat(lang.tag, { numeric: "auto" });
  return lang.puzzles.missed(goal.moves, calendar.format(-missed_days_ago, "day"));
}
