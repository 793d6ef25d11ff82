import "./review.css";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import type { Fault, Review } from "./api";
import { Graph } from "./Graph";
import { branchPoint, discussedMove, goTo, inVariation, type Study, startRetry } from "./study";
import type { ReviewState } from "./useReview";
import type { StudyControls } from "./useStudy";
import { faultOf, GLYPHS, moveLabel, reviewedShare, scoreInWords } from "./wording";

const FAULTS = Object.keys(GLYPHS) as Fault[];

interface PanelProps {
  game: Game;
  study: Study;
  controls: StudyControls;
}

/** A bad move, which shows the position it was played in, and the better one, which plays it. */
function Lesson(props: PanelProps & { review: Review; index: number; title: string }) {
  const { game, study, controls, review, index } = props;
  const lang = useLanguage();
  const t = lang.study;
  const move = review.moves[index];
  const fault = faultOf(move);
  if (!move || !fault) return null;
  const before = { ...goTo(study, index, study.main), looksAhead: true };
  return (
    <div class="study-lesson" data-verdict={fault}>
      <p>
        <strong>{props.title}</strong>{" "}
        <button type="button" class="study-chip" onClick={() => controls.show(before)}>
          <game.SideIcon seat={move.seat} />
          <span class="visually-hidden">{game.strings(lang).sides[move.seat]}: </span>
          {index + 1}. {moveLabel(game, move.played.action, lang)}
          {GLYPHS[fault]}
        </button>
      </p>
      <p>
        {t.betterWas}{" "}
        <button
          type="button"
          class="study-chip"
          onClick={() => controls.play(before, [move.best.action])}
        >
          {moveLabel(game, move.best.action, lang)}
        </button>{" "}
        {scoreInWords(move.best, study.main.scale, lang)}
      </p>
    </div>
  );
}

/** Each side's faults by kind. A count leads to the next such move. */
function Tally({ game, study, controls, review }: PanelProps & { review: Review }) {
  const t = useLanguage().study;
  const { sides } = game.strings(useLanguage());

  function count(seat: number, fault: Fault) {
    const places = review.moves.flatMap((move, index) =>
      move?.seat === seat && move.verdict === fault ? [index + 1] : [],
    );
    const next = places.find((at) => at > study.at) ?? places[0];
    const label = `${sides[seat]}, ${t.faults[fault]}: ${places.length}`;
    return (
      <button
        key={fault}
        type="button"
        data-verdict={fault}
        aria-label={label}
        title={label}
        disabled={next === undefined}
        onClick={() => controls.show(goTo(study, next ?? 0, study.main))}
      >
        {places.length}
        <span class="study-glyph">{GLYPHS[fault]}</span>
      </button>
    );
  }

  return (
    <div class="study-tally">
      {[0, 1].map((seat) => (
        <div key={seat}>
          <game.SideIcon seat={seat} />
          {FAULTS.map((fault) => count(seat, fault))}
        </div>
      ))}
    </div>
  );
}

export function ReviewPanel({ review, refusal, ...panel }: PanelProps & ReviewState) {
  const t = useLanguage().study;
  const { game, study, controls } = panel;
  const at = inVariation(study) ? branchPoint(study) : study.at;

  /** The move under discussion if it was a fault, and otherwise the turning point. */
  function conclusion() {
    if (refusal) return <RefusalNote refusal={refusal} />;
    if (!review?.complete) return <p>{t.reviewing(reviewedShare(review, study.main))}</p>;
    const turning = review.turning_point;
    const index = discussedMove(study);
    const fault = faultOf(review.moves[index]);
    const isAtTheEnd = !inVariation(study) && at === review.moves.length;
    if (fault && !(turning && (isAtTheEnd || turning.index === index))) {
      return <Lesson {...panel} review={review} index={index} title={t.verdicts[fault]} />;
    }
    if (review.withheld.length > 0) return <p>{t.withheld}</p>;
    const { ending, positions } = study.main;
    if (!turning) return <p>{(ending && t.endedEarly[ending]) ?? t.noTurning}</p>;
    // In a line that merely stops, nobody is known to have lost.
    const isOver = Boolean(ending ?? positions.at(-1)?.outcome);
    const title = isOver ? t.turning[turning.kind] : t.turningSoFar;
    return <Lesson {...panel} review={review} {...turning} title={title} />;
  }

  const shown = review ?? {
    complete: false,
    chances: study.main.positions.map(() => null),
    moves: study.main.log.map(() => null),
    withheld: [],
    turning_point: null,
  };
  return (
    <section class="study-review" aria-label={t.review} aria-busy={!shown.complete && !refusal}>
      <Graph
        game={game}
        review={shown}
        at={at}
        onSeek={(place) => controls.show(goTo(study, place, study.main))}
      />
      <div class="study-conclusion" aria-live="polite">
        {conclusion()}
      </div>
      <Tally {...panel} review={shown} />
      <button type="button" class="button primary" onClick={() => controls.show(startRetry(study))}>
        {t.retry.title}
      </button>
    </section>
  );
}
