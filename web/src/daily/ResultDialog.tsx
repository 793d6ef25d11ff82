import { useEffect, useRef } from "preact/hooks";
import type { DailyChallenge } from "../api/types";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import type { Verdict } from "../lessons/step-try";
import { melody, play } from "../sound";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { goalsOf, leadOver } from "./challenge";
import { Stars } from "./Goals";
import { Leaders } from "./Leaders";
import { wordsOf } from "./words";

const STAR_NOTES = [784, 1047, 1319];
/** As in the style sheet. */
const STAR_MS = 220;

interface ResultProps {
  challenge: DailyChallenge;
  verdict: Verdict;
  /** The visitor's best score before this try. */
  best: number | undefined;
  onRetry(): void;
  /** Given once the challenge is yesterday's. */
  onNewDay?(): void;
}

/** How a try ended, and what to aim at next. */
export function ResultDialog({ challenge, verdict, best, onRetry, onNewDay }: ResultProps) {
  const lang = useLanguage();
  const t = lang.daily;
  const words = wordsOf(lang, challenge.game);
  const { score = null, stars = 0 } = verdict;
  const onward = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    onward.current?.focus({ preventScroll: true });
    play(melody(STAR_NOTES.slice(0, stars), STAR_MS, { wave: "triangle", ms: 300 }));
  }, []);

  function headline(): string {
    if (score === null) return words.failed;
    if (best === undefined) return words.succeeded;
    return leadOver(challenge, score, best) > 0 ? t.newBest : words.succeeded;
  }

  function remark(): string {
    if (onNewDay) return score === null ? t.newDayCame : `${t.countsForYesterday} ${t.newDayCame}`;
    if (score === null) return words.advice;
    if (best !== undefined && leadOver(challenge, best, score) > 0) {
      return t.bestStands(words.score(best));
    }
    const goal = goalsOf(challenge, words)[stars];
    if (goal) return t.nextStar(goal);
    const lead = leadOver(challenge, score, challenge.par);
    if (lead < 0) return t.tryPar(words.score(challenge.par));
    return lead > 0 ? t.beatPar : t.matchedPar;
  }

  return (
    <Dialog title={headline()} onClose={onNewDay ?? onRetry}>
      <div class="daily-result">
        {score !== null && <Stars earned={stars} />}
        {score !== null && <strong>{words.result(score)}</strong>}
        <p>{remark()}</p>
        {score !== null && challenge.streak > 1 && (
          <p class="daily-streak">{t.streak(challenge.streak)}</p>
        )}
      </div>
      <button ref={onward} type="button" class="button primary" onClick={onNewDay ?? onRetry}>
        <Icon name={onNewDay ? "arrow" : "again"} />
        {onNewDay ? t.newDay : words.retry}
      </button>
      {score !== null && !onNewDay && (
        <Link href="/daily" class="button">
          {t.all}
        </Link>
      )}
      {score !== null && !onNewDay && challenge.own && <Leaders challenge={challenge} />}
    </Dialog>
  );
}
