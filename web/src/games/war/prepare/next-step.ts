import type { Seat } from "../controls/useSeats";
import { cardOf, countUnplaced, type WarView } from "../view";

/** The hints, most pressing first. */
const STEPS = ["place", "buy", "spend", "merge", "trade", "ready", "wait"] as const;
type NextStep = (typeof STEPS)[number];

/** The hint for whichever side has the most left to do. */
export function nextStep(view: WarView, seats: Seat[]): NextStep {
  const steps = seats.map((seat) => nextStepOf(view, seat));
  return STEPS.find((step) => steps.includes(step)) ?? "wait";
}

export function nextStepOf(view: WarView, { side, canAct, hand, legal }: Seat): NextStep {
  if (!canAct) return "wait";
  if (countUnplaced(hand) > 0) return "place";
  if (legal.some((action) => action.startsWith("buy"))) return hand.some(Boolean) ? "spend" : "buy";
  const { offers, gold, merges } = view.players[side];
  const hasGold = offers.some((kind) => cardOf(view.figures, { kind }).price <= gold);
  if (!hasGold || !hand.every(Boolean)) return "ready";
  return merges.length > 0 ? "merge" : "trade";
}
