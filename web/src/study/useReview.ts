import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../api/http";
import { useFetched } from "../api/useFetched";
import { type Line, lineKey, type Review, reviewLine } from "./api";

export interface ReviewState {
  review: Review | null;
  refusal: Refusal | null;
}

/** The review of `line` so far. Each request takes it a little further, until it is complete. */
export function useReview(line: Line | null, openingLength = 0): ReviewState {
  const key = line ? `${lineKey(line)} ${openingLength}` : "";
  const [known, setKnown] = useState<{ key: string; review: Review; step: number }>();
  const review = known?.key === key ? known.review : null;
  const step = known?.step ?? 0;
  const isWanted = line !== null && !review?.complete;
  const fetched = useFetched(`${key} ${step}`, async () =>
    isWanted ? reviewLine(line, openingLength) : null,
  );

  useEffect(() => {
    if (fetched.value) setKnown({ key, review: fetched.value, step: step + 1 });
  }, [fetched.value]);

  return { review, refusal: fetched.refusal };
}
