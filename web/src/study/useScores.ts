import { useEffect, useRef } from "preact/hooks";
import type { Refusal } from "../api/http";
import { useFetched } from "../api/useFetched";
import { type Line, lineKey, type Score, scoreLine } from "./api";

/** Positions that are only stepped through do not deserve a deep search. */
const DWELL_MS = 300;

export interface Scored {
  /** Best first; null until the first answer. */
  scores: Score[] | null;
  /** Whether a deeper search is still to come. */
  isThinking: boolean;
  refusal: Refusal | null;
}

/** What `search` says of the line. It waits for `delayMs` and for the request before. */
export function useSearch<Found>(
  line: Line,
  search: (line: Line) => Promise<Found>,
  delayMs: number,
) {
  const key = lineKey(line);
  const wanted = useRef(key);
  const lastRequest = useRef<Promise<unknown>>(Promise.resolve());
  wanted.current = key;
  useEffect(
    () => () => {
      wanted.current = "";
    },
    [],
  );

  // One request at a time, for the newest position: the server never works through a backlog.
  return useFetched(key, async () => {
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    const next = lastRequest.current.then(() => (wanted.current === key ? search(line) : null));
    lastRequest.current = next.catch(() => null);
    return next;
  });
}

/** A quick look at the line's last position, and then a deep one. */
export function useScores(line: Line): Scored {
  const quick = useSearch(line, () => scoreLine(line, false), 0);
  const deep = useSearch(line, () => scoreLine(line, true), DWELL_MS);
  const scores = deep.value ?? quick.value;
  const isSettled = deep.value !== null || scores?.every((score) => score.exact) === true;
  const refusal = scores ? null : quick.refusal;
  return { scores, isThinking: !isSettled && !deep.refusal && !refusal, refusal };
}
