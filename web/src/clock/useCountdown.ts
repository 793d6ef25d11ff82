import { useLayoutEffect, useState } from "preact/hooks";
import { type Countdown, faceLastsMs, leftAt } from "./countdown";

/** The time left now. The component renders again whenever the face changes. */
export function useCountdown(countdown: Countdown): number {
  const [, setTicks] = useState(0);
  const leftMs = leftAt(countdown, performance.now());
  useLayoutEffect(() => {
    if (countdown.from === null || leftMs === 0) return;
    const waitMs = Math.max(0, countdown.from - performance.now()) + faceLastsMs(leftMs);
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), waitMs);
    return () => clearTimeout(timer);
  });
  return leftMs;
}
