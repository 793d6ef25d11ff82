import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { type Replayed, type Retry, type Review, retryAction } from "./api";
import { lineUpTo, type RetryPlace } from "./study";
import { faultOf } from "./wording";

/** The server's word on a try, or the move that the visitor asked to see. */
export type Answer = Retry & { wasShown: boolean };

interface Progress extends RetryPlace {
  busy?: boolean;
  answer?: Answer;
  refusal?: Refusal;
}

const START: Progress = { done: 0, found: 0 };

/** The places in the log of the faults of `seat`. */
export function faultsOf(review: Review, seat: number): number[] {
  return review.moves.flatMap((move, index) => (move?.seat === seat && faultOf(move) ? index : []));
}

/** A walk through the `faults` of `seat`. Each seat keeps its own place, the first `from`. */
export function useRetry(game: Replayed, seat: number, faults: number[], from = START) {
  const [bySeat, setBySeat] = useState<Record<number, Progress>>({ [seat]: from });
  const progress = bySeat[seat] ?? START;
  const set = (next: Progress) => setBySeat((all) => ({ ...all, [seat]: next }));
  const { done, found, answer } = progress;
  const isFound = answer?.solved && !answer.wasShown;
  const index = faults[done];

  /** With no action, asks to be shown the best. */
  async function attempt(action?: string) {
    if (index === undefined) return;
    const waiting = { done, found, busy: true };
    set(waiting);
    const wasShown = action === undefined;
    const next = await retryAction(lineUpTo(game, index + 1), action).then(
      (judged) => ({ done, found, answer: { ...judged, wasShown } }),
      (error) => ({ done, found, refusal: Refusal.from(error) }),
    );
    // An answer to a try that the visitor has moved on from is dropped.
    setBySeat((all) => (all[seat] === waiting ? { ...all, [seat]: next } : all));
  }

  return {
    ...progress,
    /** Undefined once all are done. */
    index,
    attempt,
    again: () => set({ done, found }),
    next: () => set({ done: done + 1, found: isFound ? found + 1 : found }),
    restart: () => set(START),
  };
}

export type RetryWalk = ReturnType<typeof useRetry>;
