import "./screen.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sessionNumber } from "../api/identity";
import type { DailyChallenge } from "../api/types";
import { pollNow } from "../api/usePolled";
import { Link, usePageTitle } from "../app/navigation";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { StepBoard } from "../lessons/StepBoard";
import { Loading } from "../parts/Awaited";
import { useStore } from "../state/store";
import { Announcer } from "../ui/Announcer";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { goalsOf, useChallenge } from "./challenge";
import { Goals, Stars } from "./Goals";
import { Leaders } from "./Leaders";
import { ResultDialog } from "./ResultDialog";
import { useTry } from "./useTry";
import { wordsOf } from "./words";

/** Stays on the day that it opened with, until the player asks for the new one. */
export function DailyScreen({ game }: { game: Game }) {
  const lang = useLanguage();
  const { value: newest, refusal } = useChallenge(game.id);
  const session = useStore(sessionNumber);
  const played = useRef(newest);
  const [, setDay] = useState<number>();
  usePageTitle(wordsOf(lang, game.id).title);

  if (newest && (!played.current || played.current.day === newest.day)) played.current = newest;
  const challenge = played.current;
  if (!challenge) {
    return (
      <main class="message-page">{refusal ? <RefusalNote refusal={refusal} /> : <Loading />}</main>
    );
  }

  function turnDay() {
    played.current = newest;
    setDay(newest?.day);
  }

  return (
    <ChallengeScreen
      key={`${challenge.day} ${session}`}
      game={game}
      challenge={challenge}
      onNewDay={newest && newest.day > challenge.day ? turnDay : undefined}
    />
  );
}

interface ChallengeScreenProps {
  game: Game;
  challenge: DailyChallenge;
  /** Given once the challenge is yesterday's. */
  onNewDay?(): void;
}

function ChallengeScreen({ game, challenge, onNewDay }: ChallengeScreenProps) {
  const lang = useLanguage();
  const t = lang.daily;
  const words = wordsOf(lang, game.id);
  const [attempt, restart] = useTry(game, challenge);
  const frame = useStore(attempt.playback.frame);
  const verdict = useStore(attempt.verdict);
  const refusal = useStore(attempt.refusal);
  const isUnderWay = useStore(attempt.accepted).length > 0 && !verdict;
  const [isTableOpen, setTableOpen] = useState(false);
  const hasPlayedOut = frame?.settled === true && frame.table === verdict?.table;

  // As it stood before this try's end, which early stars would give away.
  const before = useRef(challenge);
  if (!verdict) before.current = challenge;
  const stars = before.current.own?.stars ?? 0;
  const nextGoal = goalsOf(challenge, words)[stars] ?? t.par(words.score(challenge.par));

  useLayoutEffect(() => {
    if (verdict || refusal) pollNow();
  }, [verdict, refusal]);

  if (!frame) return null;
  return (
    <main class="daily-screen">
      <Announcer />
      <div class="daily-bar">
        <Link href="/daily" class="button quiet" label={t.title}>
          <Icon name="previous" />
        </Link>
        <div>
          <h1>{words.title}</h1>
          <Stars earned={stars} />
          <p>{onNewDay ? t.isYesterdays : nextGoal}</p>
        </div>
        {onNewDay && (
          <button type="button" class="button primary" onClick={onNewDay}>
            {t.newDay}
          </button>
        )}
        {isUnderWay && !onNewDay && (
          <button
            type="button"
            class="button quiet"
            aria-label={lang.lessons.restart}
            onClick={restart}
          >
            <Icon name="again" />
            <span>{lang.lessons.restart}</span>
          </button>
        )}
        {!onNewDay && (
          <button
            type="button"
            class="button quiet"
            aria-label={t.table}
            onClick={() => setTableOpen(true)}
          >
            <Icon name="trophy" />
            <span>{t.table}</span>
          </button>
        )}
      </div>
      <StepBoard
        game={{ ...game, Board: game.DailyBoard ?? game.Board }}
        frame={frame}
        seat={challenge.start.seat}
        attempt={attempt}
      />
      <RefusalNote refusal={refusal} />
      {isTableOpen && !hasPlayedOut && (
        <Dialog title={t.table} onClose={() => setTableOpen(false)}>
          <Leaders challenge={before.current} />
          <Goals challenge={before.current} />
        </Dialog>
      )}
      {hasPlayedOut && (
        <ResultDialog
          challenge={challenge}
          verdict={verdict}
          best={before.current.own?.score}
          onRetry={() => {
            setTableOpen(false);
            restart();
          }}
          onNewDay={onNewDay}
        />
      )}
    </main>
  );
}
