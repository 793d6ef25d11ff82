import type { Seat } from "../controls/useSeats";
import { cardOf, countUnplaced, type WarView } from "../view";

/** The hints, most pressing first. */
const STEPS = [
  "place",
  "choose",
  "buy",
  "spend",
  "merge",
  "trade",
  "pair",
  "ready",
  "wait",
] as const;
type NextStep = (typeof STEPS)[number];

/** The hint for whichever side has the most left to do. */
export function nextStep(view: WarView, seats: Seat[]): NextStep {
  const steps = seats.map((seat) => nextStepOf(view, seat));
  return STEPS.find((step) => steps.includes(step)) ?? "wait";
}

export function nextStepOf(view: WarView, { side, canAct, hand, legal }: Seat): NextStep {
  if (!canAct) return "wait";
  if (countUnplaced(hand) > 0) return "place";
  const first = legal.includes("reroll") ? "choose" : "buy";
  if (legal.some((action) => action.startsWith("buy"))) return hand.some(Boolean) ? "spend" : first;
  const { offers, gold, merges } = view.players[side];
  const hasGold = offers.some((kind) => cardOf(view.figures, { kind }).price <= gold);
  if (!hasGold || !hand.every(Boolean)) return merges.length > 0 ? "pair" : "ready";
  return merges.length > 0 ? "merge" : "trade";
}
