import { useLayoutEffect, useState } from "preact/hooks";
import type { LessonFrame, LessonStart } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { Loading } from "../parts/Awaited";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { fetchSolution, fetchStart, stepPath } from "./api";
import { Coach } from "./Coach";
import { StepBoard } from "./StepBoard";
import { startingTable } from "./step-table";
import { StepTry } from "./step-try";

const MISSES_BEFORE_HELP = 2;

interface StepProps {
  lesson: string;
  step: string;
  game: Game;
  isLast: boolean;
  onRight(): void;
  onNext(): void;
}

/** The board of one step, and the words and buttons that go with it. */
export function StepScreen(props: StepProps) {
  const path = stepPath(props.lesson, props.step);
  const { value: start, refusal } = useFetched(path, () => fetchStart(path));
  if (start) return <StartedStep {...props} path={path} start={start} />;
  return (
    <div class="lesson-stage">{refusal ? <RefusalNote refusal={refusal} /> : <Loading />}</div>
  );
}

function StartedStep({ path, start, ...props }: StepProps & { path: string; start: LessonStart }) {
  const words = useLanguage().lessons.words[props.lesson]?.steps[props.step];
  const [table] = useState(() => startingTable(path, props.game.id, start));
  const game = props.game.variant?.(table) ?? props.game;
  const [{ attempt, number }, setTry] = useState(() => ({
    attempt: new StepTry(path, game, table),
    number: 0,
  }));
  const [misses, setMisses] = useState(0);
  const help = useAttempt();
  const frame = useStore(attempt.playback.frame);
  const verdict = useStore(attempt.verdict);
  const refusal = useStore(attempt.refusal);

  const hasPlayedOut = frame?.settled === true && frame.table === verdict?.table;

  useLayoutEffect(() => () => attempt.playback.stop(), [attempt]);
  useLayoutEffect(() => {
    if (verdict?.kind === "wrong") setMisses(misses + 1);
  }, [verdict]);
  // An early tick would give away how a battle ends. Whoever leaves before that has earned it too.
  useLayoutEffect(() => {
    if (verdict?.kind !== "right") return;
    if (!hasPlayedOut) return props.onRight;
    props.onRight();
  }, [verdict, hasPlayedOut]);

  function restart(solution?: LessonFrame[]) {
    setTry({ attempt: new StepTry(path, game, table, solution), number: number + 1 });
  }

  if (!frame || !words) return null;
  const isUnderWay = !verdict && frame.table.log.length > 0;
  const mayAskForHelp = misses >= MISSES_BEFORE_HELP && (!verdict || hasPlayedOut);
  return (
    <>
      <StepBoard
        key={number}
        game={game}
        frame={frame}
        seat={start.seat}
        attempt={attempt}
        isCoached
      />
      <Coach
        words={words}
        verdict={hasPlayedOut ? verdict : null}
        isWatching={attempt.isSolution}
        refusal={refusal ?? help.refusal}
        isLast={props.isLast}
        onNext={props.onNext}
        onRetry={() => restart()}
        onRestart={
          isUnderWay
            ? () => {
                setMisses(misses + 1);
                restart();
              }
            : undefined
        }
        onHelp={mayAskForHelp ? () => help.run(() => fetchSolution(path).then(restart)) : undefined}
      />
    </>
  );
}
