import type { Rating, Tally } from "../api/types";
import { useLanguage } from "../i18n/language";

export const COUNTERS = ["wins", "draws", "losses"] as const;

/** A provisional rating carries a question mark. */
export function RatingFigure({ rating }: { rating: Rating | null }) {
  const t = useLanguage().players;
  if (!rating) {
    return (
      <span class="rating-figure" role="img" aria-label={t.noRating} title={t.noRating}>
        –
      </span>
    );
  }
  const range = `${rating.value} ± ${rating.deviation}`;
  return (
    <span class="rating-figure" title={rating.provisional ? `${range}. ${t.provisional}` : range}>
      {rating.value}
      {rating.provisional && "?"}
    </span>
  );
}

export function TallyList({ tally }: { tally: Tally }) {
  const t = useLanguage().players;
  return (
    <dl class="tally">
      {COUNTERS.map((counter) => (
        <div key={counter} data-counter={counter}>
          <dt>{t.tally[counter]}</dt>
          <dd>{tally[counter]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The shares of wins, draws and losses, as a decoration beside the numbers. */
export function TallyBar({ tally }: { tally: Tally }) {
  return (
    <div class="tally-bar">
      {COUNTERS.filter((counter) => tally[counter] > 0).map((counter) => (
        <span key={counter} data-counter={counter} style={{ flexGrow: tally[counter] }} />
      ))}
    </div>
  );
}
