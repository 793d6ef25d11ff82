import type { ExploredMove } from "../api/types";
import { useLanguage } from "../i18n/language";

const RESULTS = ["wins", "draws", "losses"] as const;
/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED_SHARE = 0.18;

interface MoveTableProps {
  moves: ExploredMove[];
  onPlay(action: string): void;
}

/** A button for each move, with its count and a bar of the mover's results. */
export function MoveTable({ moves, onPlay }: MoveTableProps) {
  const { archive: t, tag } = useLanguage();
  return (
    <div>
      <div class="explorer-row explorer-legend" aria-hidden="true">
        <span>{t.move}</span>
        <span class="explorer-count">{t.games}</span>
        <span class="explorer-keys">
          {RESULTS.map((result) => (
            <span key={result} data-result={result}>
              {t.results[result]}
            </span>
          ))}
        </span>
      </div>
      <ol class="explorer-list">
        {moves.map((move) => (
          <li key={move.action}>
            <button
              type="button"
              class="explorer-row"
              title={move.same.length > 0 ? t.sameAs(move.same.join(", ")) : undefined}
              onClick={() => onPlay(move.action)}
            >
              <span class="visually-hidden">{t.moveInWords(move.action, move)}</span>
              <b aria-hidden="true">{move.action}</b>
              <span class="explorer-count" aria-hidden="true">
                {move.games.toLocaleString(tag)}
              </span>
              <ResultBar move={move} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Games with no known result leave the end of the bar empty. */
function ResultBar({ move }: { move: ExploredMove }) {
  return (
    <span class="explorer-bar" aria-hidden="true">
      {RESULTS.map((result) => {
        const share = move[result] / move.games;
        return (
          <span key={result} data-result={result} style={{ width: `${100 * share}%` }}>
            {share >= LEAST_LABELLED_SHARE && `${Math.round(100 * share)}%`}
          </span>
        );
      })}
    </span>
  );
}
