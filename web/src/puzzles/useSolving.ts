import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../api/http";
import { ensureIdentity } from "../api/identity";
import type { Puzzle, PuzzleStanding, PuzzleStep, PuzzleVerdict } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { play } from "../sound";
import { askSolution, judgeMoves } from "./requests";
import { VERDICT_SOUNDS } from "./sounds";

/** How long a move stays on show before the next; longer in a solution, which is new to the eye. */
const REPLY_MS = 650;
const SOLUTION_MS = 1000;

/** The server's last word, or `open` before any and `again` once a wrong move is taken back. */
export type Phase = PuzzleVerdict["verdict"] | "open" | "again";

interface Progress extends Pick<PuzzleVerdict, "slower" | "moves_left" | "origin" | "result"> {
  phase: Phase;
  steps: PuzzleStep[];
  /** How many of the steps are on the board. */
  at: number;
  /** While true, the rest of the steps follow by themselves. */
  isPlaying: boolean;
}

export interface Solving extends Progress {
  standing: PuzzleStanding;
  /** A move that the server has not judged yet. */
  pending?: string;
  busy: boolean;
  refusal: Refusal | null;
  move(action: string): void;
  takeBack(): void;
  giveUp(): void;
  show(at: number): void;
}

/** One visit to a puzzle. The server keeps no line, so each request carries all the moves so far. */
export function useSolving(puzzle: Puzzle): Solving {
  const [progress, setProgress] = useState<Progress>({
    phase: "open",
    steps: [],
    at: 0,
    isPlaying: false,
    slower: false,
    moves_left: puzzle.length,
    origin: null,
    result: null,
  });
  const [pending, setPending] = useState<string>();
  const { busy, refusal, run } = useAttempt();
  const { phase, steps, at, isPlaying } = progress;
  const accepted = phase === "wrong" ? steps.slice(0, -1) : steps;
  const moves = accepted.filter(({ seat }) => seat === puzzle.seat).map(({ action }) => action);

  useEffect(() => {
    if (!isPlaying) return;
    const advance = () =>
      setProgress((now) => ({ ...now, at: at + 1, isPlaying: at + 1 < steps.length }));
    const timer = setTimeout(advance, phase === "shown" ? SOLUTION_MS : REPLY_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  /** Shows `first` of the answer's steps at once. */
  async function hear(ask: () => Promise<PuzzleVerdict>, first: number) {
    if (phase === "open") await ensureIdentity();
    const { verdict, ...answer } = await ask();
    play(VERDICT_SOUNDS[verdict]);
    setProgress((now) => ({
      ...answer,
      result: answer.result ?? now.result,
      phase: verdict,
      at: first,
      isPlaying: first < answer.steps.length,
    }));
  }

  return {
    ...progress,
    standing: progress.result?.standing ?? puzzle.standing,
    pending: busy ? pending : undefined,
    busy,
    refusal,
    move(action) {
      setPending(action);
      void run(() => hear(() => judgeMoves(puzzle.id, [...moves, action]), steps.length + 1));
    },
    takeBack: () =>
      setProgress({ ...progress, phase: "again", steps: accepted, at: accepted.length }),
    giveUp() {
      setPending(undefined);
      void run(() => hear(() => askSolution(puzzle.id, moves), accepted.length));
    },
    show: (step) => setProgress({ ...progress, at: step, isPlaying: false }),
  };
}
