import { createHash } from "node:crypto";

/** Gives a whole number from 0 up to, but not including, `bound`. */
type Random = (bound: number) => number;

/** The same seed gives the same numbers. */
export function seededRandom(seed: string): Random {
  let drawn = 0;
  return (bound) =>
    createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() % bound;
}
