import { useLayoutEffect, useState } from "preact/hooks";
import type { DailyChallenge } from "../api/types";
import type { Game } from "../games/game";
import { startingTable } from "../lessons/step-table";
import { StepTry } from "../lessons/step-try";
import { pathOf } from "./challenge";
import { draftAt, keepDraft } from "./drafts";

/** The try under way, which goes on where this browser left it, and a way to begin another. */
export function useTry(game: Game, challenge: DailyChallenge): [StepTry, restart: () => void] {
  const path = pathOf(challenge);
  const begin = () => new StepTry(path, game, startingTable(path, game.id, challenge.start));
  const [attempt, setAttempt] = useState(begin);

  useLayoutEffect(() => {
    void attempt.resume(draftAt(path));
    const stops = [
      attempt.accepted.subscribe((actions) => keepDraft(path, actions)),
      attempt.verdict.subscribe(() => keepDraft(path, [])),
      () => attempt.playback.stop(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [attempt]);

  function restart() {
    keepDraft(path, []);
    setAttempt(begin());
  }

  return [attempt, restart];
}
