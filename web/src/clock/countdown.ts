import type { Clock } from "../api/types";

const SECOND_MS = 1000;
const TENTH_MS = 100;
const TENTHS_BELOW_MS = 10_000;

/** Time that the server reported, on the scale of `performance.now()`. */
export interface Countdown {
  leftMs: number;
  /** When it starts to run; null while it stands still. */
  from: number | null;
}

export function leftAt({ leftMs, from }: Countdown, now: number): number {
  const spent = from === null ? 0 : Math.max(0, now - from);
  return Math.max(0, leftMs - spent);
}

/** "2d 5h", "1:04:09", "4:09" or "0:08.3". It rounds down, so it never promises too much. */
export function faceOf(leftMs: number): string {
  const seconds = Math.floor(leftMs / SECOND_MS);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const padded = (count: number) => String(count % 60).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}:${padded(minutes)}:${padded(seconds)}`;
  const tenths = leftMs < TENTHS_BELOW_MS ? `.${Math.floor(leftMs / TENTH_MS) % 10}` : "";
  return `${minutes}:${padded(seconds)}${tenths}`;
}

/** How long a running clock's face stays as it is. */
export function faceLastsMs(leftMs: number): number {
  return (leftMs % (leftMs < TENTHS_BELOW_MS ? TENTH_MS : SECOND_MS)) + 1;
}

/** An eighth of the time, kept between ten seconds and a minute, and never more than a third. */
export function lowTimeMs(clock: Clock): number {
  const whole = "turn" in clock ? clock.turn : clock.initial;
  return Math.min(Math.max(whole / 8, 10), 60, whole / 3) * SECOND_MS;
}
