import type { Step } from "../game";
import { cracksOf, type DinoView, type TurnEvents } from "./view";

// The style sheets' animations last as long as these.
const HOP_MS = 280;
const METEOR_FALL_MS = 550;
const FLIGHT_MS = 550;
const LAVA_BOMB_MS = 380;
const LAVA_SPREAD_MS = 300;
const DEATH_MS = 800;

const BREATH_MS = 70;
const CAPTURE_MS = 380;
const NOTICE_MS = 1000;

/** A turn being played out, and when each part of it begins, in milliseconds. */
export interface Scene extends TurnEvents {
  /** Tells one turn from the next. */
  number: number;
  /** Whether the dino that acted died in lava. */
  burned: boolean;
  /** Those opened or destroyed by this turn. */
  lostBoxes: number[];
  lostFruit: number[];
  newCracks: number[];
  /** Whether the dino that acted lost points by stepping into an expedition's lava. */
  scorched: boolean;
  at: Record<"arrival" | "impact" | "landing" | "eruption" | "lava" | "trap" | "end", number>;
}

/** Null unless the table is exactly one turn ahead of the one shown before it. */
export function sceneOf({ table, previous }: Step<DinoView>): Scene | null {
  const { last, dinos, boxes, expedition } = table.view;
  if (!last || previous?.log.length !== table.log.length - 1) return null;
  const burned = dinos[last.seat]?.death === "lava";
  const cracked = (view: DinoView) => cracksOf(view).map(({ cell }) => cell);
  return {
    ...last,
    number: table.log.length,
    burned,
    lostBoxes: without(previous.view.boxes, boxes),
    lostFruit: without(previous.view.expedition?.fruit, expedition?.fruit),
    newCracks: without(cracked(table.view), cracked(previous.view)),
    scorched: Boolean(last.entered_lava) && !last.spent_star,
    at: scheduleOf(last, burned),
  };
}

function without(cells: number[] = [], others: number[] = []): number[] {
  return cells.filter((cell) => !others.includes(cell));
}

function scheduleOf(events: TurnEvents, burned: boolean): Scene["at"] {
  const isMeteor = events.surprise === "meteor";
  const erupts = events.eruptions.length > 0;
  const arrival = events.bump ? HOP_MS / 2 : HOP_MS;
  const impact = arrival + (isMeteor ? METEOR_FALL_MS : 0);
  const landing = impact + (isMeteor || events.bump ? FLIGHT_MS : 0);
  const eruption = landing + pauseAfter(events, burned);
  const lava = eruption + (erupts ? LAVA_BOMB_MS : 0);
  const trap = lava + (erupts ? LAVA_SPREAD_MS : 0);
  const hasVictims = events.trapped.length > 0 || Boolean(events.caught?.length);
  const end = trap + (hasVictims ? NOTICE_MS : 0);
  return { arrival, impact, landing, eruption, lava, trap, end };
}

function pauseAfter(events: TurnEvents, burned: boolean): number {
  if (burned) return DEATH_MS;
  if (events.surprise === "meteor") return BREATH_MS;
  if (events.surprise || events.spent_star || events.entered_lava) return NOTICE_MS;
  return events.action === "capture" || events.points !== 0 || events.bump ? CAPTURE_MS : BREATH_MS;
}
