import type { RatingPoint } from "../api/types";
import { useLanguage } from "../i18n/language";

const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_BANDS = 4;

/** Round ratings that enclose `ratings`, highest first. */
function gridLines(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => each * MOST_BANDS >= high - low) ?? 1000;
  const top = (Math.floor(high / step) + 1) * step;
  const bands = Math.floor((top - low) / step) + 1;
  return Array.from({ length: bands + 1 }, (_, index) => top - index * step);
}

/** The rating before the first of `history`, and after each, a game to a step. */
export function RatingChart({ history }: { history: RatingPoint[] }) {
  const t = useLanguage().players;
  const dates = new Intl.DateTimeFormat(useLanguage().tag, { dateStyle: "medium" });
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;

  const start = first.rating - first.change;
  const ratings = [start, ...history.map(({ rating }) => rating)];
  const lines = gridLines(ratings);
  const [top, bottom] = [Math.max(...lines), Math.min(...lines)];
  const yOf = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const points = ratings.map((rating, game) => `${(100 * game) / history.length},${yOf(rating)}`);
  const summary = t.chartSummary(start, last.rating, history.length);

  // The curve stretches with the page in a drawing of its own, so that the labels keep their shape.
  return (
    <figure class="rating-chart">
      <svg role="img" aria-label={summary}>
        {lines.map((rating) => (
          <g key={rating}>
            <line x2="100%" y1={`${yOf(rating)}%`} y2={`${yOf(rating)}%`} />
            <text x="-8" y={`${yOf(rating)}%`}>
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points.join(" ")} 100,100`} />
          <polyline points={points.join(" ")} />
        </svg>
        <circle cx="100%" cy={`${yOf(last.rating)}%`} r="5" />
      </svg>
      <figcaption>
        <span>{dates.format(first.at)}</span> <span>{dates.format(last.at)}</span>
      </figcaption>
    </figure>
  );
}
