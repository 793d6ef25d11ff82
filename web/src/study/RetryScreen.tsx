import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../games/game";
import { GridBoard, type GridLook } from "../grid/GridBoard";
import type { Mark } from "../grid/marks";
import { useLanguage } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import type { Position, Replayed } from "./api";
import { RetryStep, RetrySummary } from "./RetryNotes";
import { type Study, startRetry } from "./study";
import { TaskScreen } from "./TaskScreen";
import { faultsOf, useRetry } from "./useRetry";
import { useReview } from "./useReview";
import { faultOf, GLYPHS, reviewedShare } from "./wording";

interface RetryScreenProps {
  game: Game;
  look: GridLook;
  study: Study;
  seat: number;
  onChange(study: Study): void;
}

/** One side's faults, each to be played again until a good move is found. */
export function RetryScreen({ game, look, study, seat, onChange }: RetryScreenProps) {
  const lang = useLanguage();
  const t = lang.study;
  const { main } = study;
  const { review, refusal } = useReview(main, study.table?.opening_length);
  const faults = review?.complete ? faultsOf(review, seat) : [];
  const walk = useRetry(main, seat, faults, study.retryPlace);
  const { index, answer, done, found } = walk;
  useLayoutEffect(() => onChange({ ...study, retryPlace: { done, found } }), [done, found]);
  const move = index === undefined ? null : (review?.moves[index] ?? null);

  // At the end the board goes back to where the game turned, which is the place to play on from.
  const turning = faults.find((each) => each === review?.turning_point?.index);
  const place = index ?? turning ?? faults[0] ?? main.log.length;
  const position = (answer?.line.positions.at(-1) ?? main.positions[place]) as Position;
  const isTrying = move !== null && !answer;

  function marks(): Mark[] {
    const line: Replayed = answer?.line ?? main;
    const verdict = faultOf(answer?.verdict ? { verdict: answer.verdict } : move);
    const cell = line.positions[place + 1]?.view.last ?? null;
    if (!verdict || cell === null) return [];
    return [
      { kind: "glyph", cell, text: GLYPHS[verdict], verdict, description: t.verdicts[verdict] },
    ];
  }

  function notes() {
    if (!review?.complete) {
      return (
        <div class="study-task-note study-retry-note" aria-busy={!refusal}>
          <RefusalNote refusal={refusal} />
          {!refusal && <p>{t.retry.looking(reviewedShare(review, main))}</p>}
        </div>
      );
    }
    const shared = { game, main, walk, total: faults.length };
    if (move) return <RetryStep {...shared} move={move} />;
    return (
      <RetrySummary {...shared} seat={seat} place={place} isPartial={review.withheld.length > 0} />
    );
  }

  const board = (
    <GridBoard
      look={look}
      view={position.view}
      legal={isTrying && !walk.busy ? Object.keys(position.view.targets) : []}
      mover={seat}
      marks={marks()}
      onAction={walk.attempt}
    />
  );
  const close = () => onChange({ ...study, retrying: undefined, retryPlace: undefined });
  return (
    <TaskScreen game={game} title={t.retry.title} board={board} onClose={close}>
      {notes()}
      <Choice
        label={t.retry.side}
        values={[0, 1]}
        value={seat}
        labelOf={(each) => game.strings(lang).sides[each] ?? ""}
        onChange={(each) => onChange(startRetry(study, each))}
      />
    </TaskScreen>
  );
}
