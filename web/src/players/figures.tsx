import type { Rating } from "../api/types";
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
