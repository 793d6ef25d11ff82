import type { Table } from "../api/types";
import type { Cover, Game } from "../games/game";
import type { Tone } from "../grid/marks";
import type { Language } from "../i18n/language";
import { seatNames } from "../table/wording";
import type { Fault, Position, Replayed, Review, ReviewedMove, Scale, Score } from "./api";

export const CERTAIN_WIN = 1000;
export const EVEN_CHANCES = 500;
/** An estimate this close to even is coloured as level. */
const LEVEL_BAND = 50;

export const GLYPHS: Record<Fault, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function faultOf(move: Pick<ReviewedMove, "verdict"> | null | undefined): Fault | null {
  return move && move.verdict !== "best" && move.verdict !== "good" ? move.verdict : null;
}

export function percent(chances: number): string {
  return `${Math.round((100 * chances) / CERTAIN_WIN)}%`;
}

/** How far the review of `game` has come, as a percentage. */
export function reviewedShare(review: Review | null, game: Replayed): string {
  const scored = review?.chances.filter((chances) => chances !== null).length ?? 0;
  return percent((CERTAIN_WIN * scored) / game.positions.length);
}

/** Who is to move, or how the game ended. */
export function headlineOf(game: Game, { mover, outcome }: Position, lang: Language): string {
  const t = lang.study;
  const seat = mover ?? outcome?.winners[0];
  if (seat === undefined) return t.drawn;
  const side = game.strings(lang).sides[seat] ?? "";
  return outcome ? t.wins(side) : t.toMove(side);
}

export function toneOf({ chances }: Score): Tone {
  if (Math.abs(chances - EVEN_CHANCES) < LEVEL_BAND) return "even";
  return chances > EVEN_CHANCES ? "good" : "bad";
}

export function moveLabel(game: Game, action: string, lang: Language): string {
  return game.moveLabel?.(action, lang) ?? action;
}

/** A score in the four characters that fit a cell. */
export function shortScore(score: Score, scale: Scale, lang: Language): string {
  const t = lang.study;
  if (scale === "margin") {
    const decimals = score.exact || Math.abs(score.score) >= 9.95 ? 0 : 1;
    return score.score
      .toLocaleString(lang.tag, {
        signDisplay: "exceptZero",
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      })
      .replace("-", "−");
  }
  if (!score.exact) return percent(score.chances);
  if (score.moves_to_win === null) return "=";
  return `${score.score > 0 ? t.winMark : t.lossMark}${score.moves_to_win}`;
}

export function scoreInWords(score: Score, scale: Scale, lang: Language): string {
  const t = lang.study;
  if (!score.exact) {
    const figure = shortScore(score, scale, lang);
    return scale === "margin" ? t.aboutMargin(figure) : t.chances(figure);
  }
  if (score.score === 0) return t.draws;
  if (score.moves_to_win === null) {
    return score.score > 0 ? t.winsBy(score.score) : t.losesBy(-score.score);
  }
  return score.score > 0 ? t.winsIn(score.moves_to_win) : t.losesIn(score.moves_to_win);
}

/** The players' names as anyone would read them: a record has no place for "You". */
export function recordedNames(game: Cover, table: Table, lang: Language): string[] {
  return seatNames(game, { ...table, mine: [] }, lang);
}
