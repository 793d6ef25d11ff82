import type { Seat } from "../controls/useSeats";
import { countUnplaced, type WarView } from "../view";

/** The hints, most pressing first. */
const STEPS = ["place", "buy", "spend", "trade", "ready", "wait"] as const;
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
  const hasGold = view.offers.some((kind) => view.figures[kind].price <= view.players[side].gold);
  return hasGold && hand.every(Boolean) ? "trade" : "ready";
}
