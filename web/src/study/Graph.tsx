import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import type { Review } from "./api";
import { CERTAIN_WIN, faultOf, percent } from "./wording";

interface GraphProps {
  game: Game;
  review: Review;
  at: number;
  onSeek(at: number): void;
}

/** Drawn twice, so that a white edge sets it off from either seat's colour. */
function EdgedPath({ d }: { d: string }) {
  return (
    <>
      <path d={d} />
      <path d={d} />
    </>
  );
}

/** The first seat's chances along the game. An unseen slider over it takes pointer and keys. */
export function Graph({ game, review, at, onSeek }: GraphProps) {
  const t = useLanguage().study;
  const { sides } = game.strings(useLanguage());
  const length = review.moves.length;
  // Positions that were scored before, such as the opening, wait for the review to reach them.
  const awaited = review.chances.map(
    (chances, index) => chances === null && !review.withheld.includes(index),
  );
  const firstKnown = Math.min(length, awaited.lastIndexOf(true) + 1);
  const known = review.chances.flatMap((chances, index) =>
    chances === null || index < firstKnown ? [] : [{ index, y: CERTAIN_WIN - chances }],
  );
  const curve = known.map(({ index, y }) => `${index},${y}`).join(" ");
  const floor = `${length},${CERTAIN_WIN} ${firstKnown},${CERTAIN_WIN}`;
  const now = review.chances[at] ?? null;
  const unknown = review.withheld.includes(at) ? t.notScored : t.thinking;
  const reading = now === null ? unknown : t.chancesOf(sides[0] ?? "", percent(now));

  return (
    <div class="study-graph">
      <span class="study-graph-sides">
        <game.SideIcon seat={0} />
        <game.SideIcon seat={1} />
      </span>
      <div class="study-plot">
        <svg viewBox={`0 0 ${length} ${CERTAIN_WIN}`} preserveAspectRatio="none" aria-hidden="true">
          <rect class="study-plot-unknown" width={firstKnown} height={CERTAIN_WIN} />
          <polygon class="study-plot-area" points={`${curve} ${floor}`} />
          {review.withheld.map((index) => (
            <rect
              key={index}
              class="study-plot-unknown"
              x={index - 1}
              width={2}
              height={CERTAIN_WIN}
            />
          ))}
          <path class="study-plot-middle" d={`M0 ${CERTAIN_WIN / 2}H${length}`} />
          <g class="study-plot-cursor">
            <EdgedPath d={`M${at} 0V${CERTAIN_WIN}`} />
          </g>
          {known.map(({ index, y }) => {
            const fault = faultOf(review.moves[index - 1]);
            if (!fault) return null;
            return (
              <g key={index} class="study-plot-fault" data-verdict={fault}>
                <EdgedPath d={`M${index} ${y}h0`} />
              </g>
            );
          })}
        </svg>
        <input
          type="range"
          min={0}
          max={length}
          value={at}
          aria-label={t.graph}
          aria-valuetext={t.graphAt(at, reading)}
          title={t.graphAt(at, reading)}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
