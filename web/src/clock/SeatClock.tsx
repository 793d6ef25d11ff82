import "./clock.css";
import { useLayoutEffect } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { melody, play } from "../sound";
import type { Arrival } from "../table/session/table-session";
import { useAnnouncement } from "../ui/Announcer";
import { faceOf, lowTimeMs } from "./countdown";
import { useCountdown } from "./useCountdown";

const WARNING = melody([880, 880], 160, { wave: "sine", ms: 110, volume: 0.3 });

interface SeatClockProps {
  arrival: Arrival;
  seat: number;
  name: string;
  /** The visitor's own time is running, and low. */
  onLow(): void;
}

/** A seat's clock; nothing if it has none. It warns whoever plays the seat when time runs low. */
export function SeatClock({ arrival, seat, name, onLow }: SeatClockProps) {
  const { clock, time, mine } = arrival.table;
  const t = useLanguage().clockFace;
  const reported = time?.left_ms[seat] ?? null;
  const isRunning = time !== null && reported !== null && time.running.includes(seat);
  const from = isRunning ? arrival.at + time.delay_ms : null;
  const leftMs = useCountdown({ leftMs: reported ?? 0, from });
  const isLow = clock !== null && leftMs < lowTimeMs(clock);
  const mustHurry = isLow && isRunning && mine.some((own) => own.seat === seat);

  useAnnouncement(mustHurry ? t.lowTime(Math.round(leftMs / 1000)) : "", mustHurry);
  useLayoutEffect(() => {
    if (!mustHurry) return;
    play(WARNING);
    onLow();
  }, [mustHurry]);

  if (reported === null) return null;
  return (
    <span
      class="clock"
      role="timer"
      title={t.timeOf(name)}
      data-running={isRunning}
      data-low={isLow}
    >
      {faceOf(leftMs)}
    </span>
  );
}

/** The time left to make a first turn at a tournament table. */
export function NoShowCountdown({ leftMs, from }: { leftMs: number; from: number }) {
  const face = faceOf(useCountdown({ leftMs, from }));
  return <p class="status-notice">{useLanguage().clockFace.firstTurn(face)}</p>;
}
