import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../api/http";
import { useLanguage } from "../i18n/language";
import { useAnnouncement } from "../ui/Announcer";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import type { Verdict } from "./step-try";
import type { StepWords } from "./words";

interface CoachProps {
  words: StepWords;
  /** Null until the board has shown how the try ends. */
  verdict: Verdict | null;
  /** Whether the board is playing the solution. */
  isWatching: boolean;
  refusal: Refusal | null;
  isLast: boolean;
  onNext(): void;
  onRetry(): void;
  /** Each of these is offered only while it is given. */
  onRestart?(): void;
  onHelp?(): void;
}

/** Sets the task, answers the try, and offers what comes next. */
export function Coach({ words, verdict, isWatching, refusal, ...props }: CoachProps) {
  const t = useLanguage().lessons;
  const onward = useRef<HTMLButtonElement>(null);
  const isRight = verdict?.kind === "right";

  function sentence(): string {
    if (!verdict) return isWatching ? t.watch : words.ask;
    if (verdict.kind === "shown") return t.shown;
    return isRight ? words.right : (words.faults?.[verdict.fault ?? ""] ?? t.unfinished);
  }

  useAnnouncement(sentence());
  useLayoutEffect(() => onward.current?.focus({ preventScroll: true }), [verdict]);

  return (
    <div class="lesson-coach" data-verdict={verdict?.kind}>
      {refusal ? <RefusalNote refusal={refusal} /> : <p data-takes-focus>{sentence()}</p>}
      <div class="lesson-buttons">
        {props.onHelp && !isWatching && !isRight && (
          <button type="button" class="button" onClick={props.onHelp}>
            <Icon name="eye" />
            {t.showMe}
          </button>
        )}
        {props.onRestart && (
          <button type="button" class="button" onClick={props.onRestart}>
            <Icon name="again" />
            {t.restart}
          </button>
        )}
        {verdict && (
          <button
            ref={onward}
            type="button"
            class="button primary"
            onClick={isRight ? props.onNext : props.onRetry}
          >
            <Icon name={isRight ? "arrow" : "again"} />
            {isRight ? (props.isLast ? t.finish : t.next) : isWatching ? t.myTurn : t.retry}
          </button>
        )}
      </div>
    </div>
  );
}
