import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { findBestLine } from "./api";
import { lineOnBoard, positionOnBoard, type Study } from "./study";
import { type Scored, useSearch } from "./useScores";
import { moveLabel } from "./wording";

interface BestLineProps {
  game: Game;
  study: Study;
  scored: Scored;
  onPlay(actions: string[]): void;
}

/** How the engine would go on. A move plays the line up to itself. */
function Moves({ game, study, onPlay }: Omit<BestLineProps, "scored">) {
  const lang = useLanguage();
  const { value: moves, refusal } = useSearch(lineOnBoard(study), findBestLine, 0);
  if (refusal) return <RefusalNote refusal={refusal} />;
  if (!moves) return <p aria-busy="true">{lang.study.thinking}</p>;
  const actions = moves.map(({ action }) => action);
  return (
    <ol>
      {moves.map(({ seat, action }, index) => (
        <li key={index}>
          <button type="button" onClick={() => onPlay(actions.slice(0, index + 1))}>
            <small>{study.at + index + 1}</small>
            <game.SideIcon seat={seat} />
            <span class="visually-hidden">{game.strings(lang).sides[seat]}: </span>
            {moveLabel(game, action, lang)}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** It waits for the deep look, so that it starts with the move that the board marks as best. */
export function BestLine({ scored, ...props }: BestLineProps) {
  const t = useLanguage().study;

  function content() {
    if (positionOnBoard(props.study).outcome) return <p>{t.noBestLine}</p>;
    return scored.isThinking ? <p>{t.thinking}</p> : <Moves {...props} />;
  }

  return (
    <section class="study-moves" aria-label={t.tabs.best}>
      {content()}
    </section>
  );
}
