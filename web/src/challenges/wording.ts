import type { Challenge } from "../api/types";
import { clockLabel } from "../clock/wording";
import { findGame } from "../games";
import type { Language } from "../i18n/language";

/** Who it is from or for, and what has become of it. */
export function headlineOf(challenge: Challenge, isIncoming: boolean, lang: Language): string {
  const t = lang.challenges;
  if (isIncoming) return t.challengesYou(challenge.from);
  if (challenge.status === "declined") return t.declined(challenge.to);
  return challenge.status === "expired" ? t.expired(challenge.to) : t.waitingFor(challenge.to);
}

/** Such as "Reversi · Rated · 5+3". */
export function termsLine({ game, opening, rated, clock }: Challenge, lang: Language): string {
  const name = findGame(game)?.strings(lang).name ?? game;
  const facts = [
    name,
    lang.lobby.openings[opening],
    rated && lang.lobby.rated,
    clock && clockLabel(clock, lang),
  ];
  return facts.filter(Boolean).join(" · ");
}
