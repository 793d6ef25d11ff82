import type { Refusal } from "../api/http";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { positionOnBoard, type Study } from "./study";
import type { Scored } from "./useScores";
import { headlineOf, moveLabel, scoreInWords } from "./wording";

interface AssessmentProps {
  game: Game;
  study: Study;
  scored: Scored;
  /** Of the last attempt to play a move. */
  refusal: Refusal | null;
  onAction(action: string): void;
}

/** Who is to move, and what the engine makes of it. */
export function Assessment({ game, study, scored, refusal, onAction }: AssessmentProps) {
  const lang = useLanguage();
  const t = lang.study;
  const position = positionOnBoard(study);
  const { view, mover, outcome } = position;
  const side = (seat: number) => game.strings(lang).sides[seat] ?? "";
  const seat = mover ?? outcome?.winners[0];
  const best = scored.scores?.[0];
  const trouble = refusal ?? scored.refusal;

  function detail() {
    if (trouble) return <RefusalNote refusal={trouble} />;
    if (outcome) return null;
    if (!best) return <p class="study-detail">{t.thinking}</p>;
    const label = moveLabel(game, best.action, lang);
    return (
      <p class="study-detail">
        <button
          type="button"
          class="study-chip"
          aria-label={t.playBest(label)}
          onClick={() => onAction(best.action)}
        >
          {label}
        </button>{" "}
        {scoreInWords(best, study.main.scale, lang)}{" "}
        <span class="study-certainty" data-exact={best.exact}>
          {best.exact ? t.exact : t.estimate}
        </span>
      </p>
    );
  }

  return (
    <div class="study-assessment" data-thinking={scored.isThinking && !outcome}>
      {seat !== undefined && <game.SideIcon seat={seat} />}
      <div class="study-assessment-text" role="status">
        <p>
          <strong>{headlineOf(game, position, lang)}</strong>
          {view.passed !== null && !outcome && <small> {t.passes(side(view.passed))}</small>}
        </p>
        {detail()}
      </div>
      {game.score && (
        <span class="study-count">
          {game.score(view, 0)}–{game.score(view, 1)}
        </span>
      )}
    </div>
  );
}
