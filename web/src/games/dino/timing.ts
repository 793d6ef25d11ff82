import type { Step } from "../game";
import type { DinoView, TurnEvents } from "./view";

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
  at: Record<"arrival" | "impact" | "landing" | "eruption" | "lava" | "trap" | "end", number>;
}

/** Null unless the table is exactly one turn ahead of the one shown before it. */
export function sceneOf({ table, previous }: Step<DinoView>): Scene | null {
  const { last, dinos, boxes } = table.view;
  if (!last || previous?.log.length !== table.log.length - 1) return null;
  const burned = dinos[last.seat]?.death === "lava";
  const lostBoxes = previous.view.boxes.filter((box) => !boxes.includes(box));
  return { ...last, number: table.log.length, burned, lostBoxes, at: scheduleOf(last, burned) };
}

function scheduleOf(events: TurnEvents, burned: boolean): Scene["at"] {
  const isMeteor = events.surprise === "meteor";
  const erupts = events.eruptions.length > 0;
  const arrival = HOP_MS;
  const impact = arrival + (isMeteor ? METEOR_FALL_MS : 0);
  const landing = impact + (isMeteor ? FLIGHT_MS : 0);
  const eruption = landing + pauseAfter(events, burned);
  const lava = eruption + (erupts ? LAVA_BOMB_MS : 0);
  const trap = lava + (erupts ? LAVA_SPREAD_MS : 0);
  const end = trap + (events.trapped.length > 0 ? NOTICE_MS : 0);
  return { arrival, impact, landing, eruption, lava, trap, end };
}

function pauseAfter(events: TurnEvents, burned: boolean): number {
  if (burned) return DEATH_MS;
  if (events.surprise === "meteor") return BREATH_MS;
  if (events.surprise || events.spent_star) return NOTICE_MS;
  return events.action === "capture" ? CAPTURE_MS : BREATH_MS;
}
