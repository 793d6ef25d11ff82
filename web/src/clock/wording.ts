import type { Clock } from "../api/types";
import type { Language } from "../i18n/language";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  { unit: "day", length: DAY },
  { unit: "hour", length: HOUR },
  { unit: "minute", length: MINUTE },
] as const;

/** In the largest unit that measures it exactly: "90 sec", "5 min", "3 days". */
export function durationText(seconds: number, language: Language): string {
  const exact = UNITS.find(({ length }) => seconds > 0 && seconds % length === 0);
  const { unit, length } = exact ?? { unit: "second", length: 1 };
  return new Intl.NumberFormat(language.tag, { style: "unit", unit }).format(seconds / length);
}

/** A time control in a few characters: "5+3", "30 sec a turn", "No clock". */
export function clockLabel(clock: Clock | null, language: Language): string {
  const t = language.clock;
  if (!clock) return t.none;
  if ("turn" in clock) return t.aTurn(durationText(clock.turn, language));
  const minutes = (clock.initial / MINUTE).toLocaleString(language.tag, {
    maximumFractionDigits: 2,
  });
  return `${minutes}+${clock.increment}`;
}

/** The same for those who do not know the shorthand: "5 min, plus 3 sec a turn". */
export function clockDescription(clock: Clock | null, language: Language): string {
  if (!clock || "turn" in clock) return clockLabel(clock, language);
  const initial = durationText(clock.initial, language);
  if (clock.increment === 0) return initial;
  return language.clock.plus(initial, durationText(clock.increment, language));
}
