import type { Puzzle } from "../api/types";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { hrefOf } from "../study/address";
import { useAssistance } from "../study/assistance";
import { Icon } from "../ui/Icon";
import type { Solving } from "./useSolving";

interface ControlsProps {
  puzzle: Puzzle;
  solving: Solving;
  onNext(): void;
}

function StepButton({ solving, by }: { solving: Solving; by: -1 | 1 }) {
  const t = useLanguage().puzzles;
  const to = solving.at + by;
  const isPossible = to >= 0 && to <= solving.steps.length;
  return (
    <button
      type="button"
      class="button puzzle-step"
      aria-label={by < 0 ? t.back : t.forward}
      aria-disabled={!isPossible}
      onClick={() => isPossible && solving.show(to)}
    >
      <Icon name={by < 0 ? "previous" : "next"} />
    </button>
  );
}

export function Controls({ puzzle, solving, onNext }: ControlsProps) {
  const t = useLanguage().puzzles;
  const hasAnalysis = useAssistance();
  const { origin, steps, phase, busy, isPlaying } = solving;

  if (!origin) {
    const isHeld = busy || isPlaying;
    return (
      <div key="solving" class="puzzle-controls button-row">
        <button
          type="button"
          class="button"
          aria-disabled={isHeld}
          onClick={() => isHeld || solving.giveUp()}
        >
          <Icon name="bulb" />
          {t.showSolution}
        </button>
        {phase === "wrong" && (
          <button type="button" class="button primary" disabled={busy} onClick={solving.takeBack}>
            <Icon name="again" />
            {t.tryAgain}
          </button>
        )}
      </div>
    );
  }
  const log = [...origin.log, ...steps.map(({ action }) => action)];
  return (
    <div key="ended" class="puzzle-controls button-row">
      <StepButton solving={solving} by={-1} />
      <StepButton solving={solving} by={1} />
      {hasAnalysis && (
        <Link class="button" href={hrefOf({ game: puzzle.game, log, at: origin.log.length })}>
          {t.analyse}
        </Link>
      )}
      <button type="button" class="button primary" onClick={onNext}>
        {t.next}
        <Icon name="arrow" />
      </button>
    </div>
  );
}
