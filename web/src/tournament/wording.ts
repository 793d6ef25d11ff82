import type { RoundResult, Standing, TournamentSummary } from "../api/types";
import type { Language } from "../i18n/language";
import { nameOf } from "../lobby/names";

export const VERDICT_MARKS: Record<RoundResult, string> = {
  pending: "…",
  win: "1",
  draw: "½",
  loss: "0",
  forfeit_win: "+",
  forfeit_loss: "−",
  bye: "•",
  stopped: "×",
};

export function stageOf({ status, round, rounds }: TournamentSummary, language: Language): string {
  const t = language.tournament;
  return status === "running" ? t.roundOf(round, rounds) : t.statuses[status];
}

/** By entrant. Those who share a name are numbered in order of joining. */
export function entrantNames(standings: Standing[], language: Language): Map<number, string> {
  const uses = new Map<string, number>();
  const names = new Map<number, string>();
  for (const { entrant, who } of [...standings].sort((a, b) => a.entrant - b.entrant)) {
    const name = nameOf(who, language);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    names.set(entrant, use === 1 ? name : `${name} (${use})`);
  }
  return names;
}

/** A start's day and hour, in the visitor's time zone. */
export function startText(startsAt: number, language: Language): string {
  const parts = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return new Date(startsAt).toLocaleString(language.tag, parts);
}

/** What keeps a tournament from being for everyone. */
export function entryFacts(tournament: TournamentSummary, language: Language): string[] {
  const t = language.event.facts;
  return [tournament.class ? t.forClass : [], tournament.invite_only ? t.byInvite : []].flat();
}
