// What is said beside the board while mistakes are tried again, and the buttons that go with it.
import { useState } from "preact/hooks";
import { Link } from "../app/navigation";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPlayOn } from "../practice/AwaitedPlayOn";
import { RefusalNote } from "../ui/RefusalNote";
import type { Replayed, ReviewedMove } from "./api";
import { lineUpTo } from "./study";
import type { Answer, RetryWalk } from "./useRetry";
import { moveLabel, scoreInWords } from "./wording";

interface NotesProps {
  game: Game;
  main: Replayed;
  walk: RetryWalk;
  /** How many faults there are. */
  total: number;
}

function TextButton(props: { label: string; isMain?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class={props.isMain ? "button primary" : "button"}
      onClick={props.onClick}
    >
      {props.label}
    </button>
  );
}

export function RetryStep({ game, main, walk, total, move }: NotesProps & { move: ReviewedMove }) {
  const lang = useLanguage();
  const t = lang.study.retry;
  const { answer, index = 0 } = walk;
  const sideOf = (seat: number) => game.strings(lang).sides[seat] ?? "";
  // In a sentence, a bare digit would read as a count.
  const label = (action: string) =>
    game.look?.aim === "column" ? t.column(action) : t.cell(moveLabel(game, action, lang));

  function question(): string[] {
    const played = t.played(sideOf(move.seat), label(move.played.action));
    return [move.best.chances === 0 ? t.resist : t.find, walk.busy ? lang.study.thinking : played];
  }

  function response({ solved, verdict, tried, line, wasShown }: Answer): string[] {
    if (solved) {
      const praise = verdict === "best" ? t.best : t.good;
      const worth = t.worth(label(tried.action), scoreInWords(tried, main.scale, lang));
      return [wasShown ? t.shown : praise, tried.chances === 0 ? t.holdsOut : worth];
    }
    const title = verdict === null ? t.same : t.wrong;
    const reply = line.log[index + 1];
    if (reply === undefined) return [title, t.isBetter];
    const rival = 1 - move.seat;
    const hasWon = line.positions.at(-1)?.outcome?.winners.includes(rival);
    const answered = (hasWon ? t.winsWith : t.answers)(sideOf(rival), label(reply));
    return [title, hasWon ? answered : `${answered} ${t.isBetter}`];
  }

  const [title, detail] = answer ? response(answer) : question();
  return (
    <>
      <div
        class="study-task-note study-retry-note"
        role="status"
        data-solved={answer?.solved}
        data-verdict={answer && !answer.solved ? "blunder" : undefined}
      >
        <small>{t.count(walk.done + 1, total, index + 1)}</small>
        <h2 data-takes-focus>{title}</h2>
        {walk.refusal ? <RefusalNote refusal={walk.refusal} /> : <p>{detail}</p>}
      </div>
      <div class="button-row">
        {!answer?.solved && <TextButton label={t.show} onClick={() => walk.attempt()} />}
        {!answer?.solved && <TextButton label={t.skip} onClick={walk.next} />}
        {answer?.solved === false && <TextButton isMain label={t.again} onClick={walk.again} />}
        {answer?.solved && (
          <TextButton
            isMain
            label={walk.done + 1 < total ? t.next : t.finish}
            onClick={walk.next}
          />
        )}
      </div>
    </>
  );
}

interface SummaryProps extends NotesProps {
  seat: number;
  /** How many actions of the game are on the board. */
  place: number;
  /** Whether fair play kept some moves from being judged. */
  isPartial: boolean;
}

export function RetrySummary({ game, main, walk, total, seat, place, isPartial }: SummaryProps) {
  const { study } = useLanguage();
  const t = study.retry;
  const [playsOn, setPlaysOn] = useState(false);
  // The count may come from an address, which anyone can edit.
  const found = Math.min(walk.found, total);
  const praise = found === total ? t.foundAll : t.keepGoing;
  const [title, detail] =
    total > 0 ? [t.found(found, total), praise] : [t.noFaults, t.noFaultsDetail];
  return (
    <>
      <div class="study-task-note study-retry-note" role="status" data-solved={true}>
        <h2 data-takes-focus>{title}</h2>
        <p>{isPartial ? study.withheld : detail}</p>
      </div>
      <div class="button-row">
        {total > 0 && <TextButton label={t.restart} onClick={walk.restart} />}
        {!main.positions[place]?.outcome && (
          <TextButton label={study.playOn} onClick={() => setPlaysOn(true)} />
        )}
        <Link href={`/puzzles/${game.id}`} class="button primary">
          {t.puzzles}
        </Link>
      </div>
      {playsOn && (
        <AwaitedPlayOn {...lineUpTo(main, place)} seat={seat} onClose={() => setPlaysOn(false)} />
      )}
    </>
  );
}
