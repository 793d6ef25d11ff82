import { useRef } from "preact/hooks";
import type { Game } from "../games/game";
import { GridBoard } from "../grid/GridBoard";
import type { Mark } from "../grid/marks";
import { type Language, useLanguage } from "../i18n/language";
import type { Position, Review, Score } from "./api";
import { discussedMove, inVariation, positionOnBoard, type Study } from "./study";
import {
  CERTAIN_WIN,
  EVEN_CHANCES,
  faultOf,
  GLYPHS,
  percent,
  scoreInWords,
  shortScore,
  toneOf,
} from "./wording";

interface StudyBoardProps {
  game: Game;
  study: Study;
  scores: Score[] | null;
  review: Review | null;
  onAction(action: string): void;
}

function scoreMarks(study: Study, scores: Score[], lang: Language): Mark[] {
  const t = lang.study;
  const { scale } = study.main;
  const { targets } = positionOnBoard(study).view;
  return scores.map((score) => {
    const isBest = score.score === scores[0]?.score && score.chances === scores[0].chances;
    const facts = [scoreInWords(score, scale, lang), score.exact ? t.exact : t.estimate];
    return {
      kind: "score",
      cell: targets[score.action] ?? 0,
      text: shortScore(score, scale, lang),
      tone: toneOf(score),
      isExact: score.exact,
      isBest,
      description: [...facts, ...(isBest ? [t.isBest] : [])].join(", "),
    };
  });
}

function verdictMarks(study: Study, review: Review | null, lang: Language): Mark[] {
  const index = discussedMove(study);
  const verdict = faultOf(review?.moves[index]);
  const cell = study.main.positions[index + 1]?.view.last ?? null;
  if (inVariation(study) || verdict === null || cell === null) return [];
  const description = lang.study.verdicts[verdict];
  return [{ kind: "glyph", cell, text: GLYPHS[verdict], verdict, description }];
}

function firstSeatsChances({ outcome, mover }: Position, best?: Score): number | undefined {
  if (outcome?.winners.length === 0) return EVEN_CHANCES;
  if (outcome) return outcome.winners.includes(0) ? CERTAIN_WIN : 0;
  return best && (mover === 0 ? best.chances : CERTAIN_WIN - best.chances);
}

/** Keeps its last reading until the next is known, so that it glides from one to the other. */
function Gauge({ game, chances }: { game: Game; chances: number | undefined }) {
  const lang = useLanguage();
  const shown = useRef(EVEN_CHANCES);
  shown.current = chances ?? shown.current;
  const label = lang.study.chancesOf(game.strings(lang).sides[0] ?? "", percent(shown.current));
  return (
    <div class="study-gauge" role="img" aria-label={label} title={label}>
      <game.SideIcon seat={1} />
      <span class="study-gauge-track" style={{ "--share": percent(shown.current) }} />
      <game.SideIcon seat={0} />
    </div>
  );
}

/** The focus stays off the board after a click, so that the arrow keys go on stepping. */
function keepFocusOut(event: MouseEvent) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function StudyBoard({ game, study, scores, review, onAction }: StudyBoardProps) {
  const lang = useLanguage();
  const position = positionOnBoard(study);
  const marks = [...scoreMarks(study, scores ?? [], lang), ...verdictMarks(study, review, lang)];
  return (
    <>
      <Gauge game={game} chances={firstSeatsChances(position, scores?.[0])} />
      <div class="study-stage" onMouseDownCapture={keepFocusOut}>
        {game.look && (
          <GridBoard
            key={game.id}
            look={game.look}
            view={position.view}
            legal={Object.keys(position.view.targets)}
            mover={position.mover ?? undefined}
            marks={marks}
            onAction={onAction}
          />
        )}
      </div>
    </>
  );
}
