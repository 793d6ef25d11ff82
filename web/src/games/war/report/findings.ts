// Reads the server's totals and says what stands out. Nothing here decides a battle.
import type { Language } from "../../../i18n/language";
import { type Battle, countUnplaced, type Fighter, type Side } from "../view";

/** Battles count in thousandths of life. */
export function inLife(thousandths: number): number {
  return Math.round(thousandths / 1000);
}

/** A side's pieces, the hardest hitter first. */
export function armyOf(battle: Battle, side: Side): Fighter[] {
  return battle.pieces.filter(({ seat }) => seat === side).sort((a, b) => b.dealt - a.dealt);
}

/** A few sentences on why the loser lost. */
export function findings(battle: Battle, { warBoard, warReport: t }: Language): string[] {
  const { winner } = battle;
  const ending = battle.timed_out ? [warBoard.timedOut] : [];
  if (winner === null) return [...ending, t.even];

  const loser = winner === 0 ? 1 : 0;
  const [victors, beaten] = [armyOf(battle, winner), armyOf(battle, loser)];
  const [best] = victors;
  const healed = victors.reduce((sum, piece) => sum + piece.healed, 0);
  const stars = (army: Fighter[]) => army.filter(({ star }) => star).length;
  const idle = beaten.filter(({ fall, dealt }) => fall && dealt === 0).length;
  const benched = countUnplaced(battle.players[loser].hand);
  return [
    ...ending,
    best?.dealt && t.best(winner, warBoard.piece(best), inLife(best.dealt)),
    victors.length > beaten.length && t.outnumbered(winner, victors.length, beaten.length),
    stars(victors) > stars(beaten) && t.starred(winner, stars(victors), stars(beaten)),
    healed > 0 && t.mended(winner, inLife(healed)),
    benched > 0 && t.benched(loser, benched),
    idle > 0 && t.idle(loser, idle),
  ].filter((finding) => typeof finding === "string");
}
