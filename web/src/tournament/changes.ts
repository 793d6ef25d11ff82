import type { Pairing, Standing, Tournament, TournamentReply, TournamentSummary } from "./types";

export interface TournamentChanges extends TournamentSummary {
  /** The entrants of the standings, best first. */
  order: number[];
  standings: (Partial<Standing> & { entrant: number })[];
  pairings: (Partial<Pairing> & { board: number })[];
}

export type WholeMessage = TournamentReply & { type: "tournament" };
type ChangesMessage = Omit<TournamentReply, "tournament"> & {
  type: "tournament_changes";
  tournament: TournamentChanges;
};

function applyChanges(last: Tournament, changes: TournamentChanges): Tournament {
  const { order, ...rest } = changes;
  const rows = new Map(last.standings.map((row) => [row.entrant, row]));
  for (const row of changes.standings) {
    rows.set(row.entrant, { ...rows.get(row.entrant), ...row } as Standing);
  }
  const pairings = [...last.pairings];
  for (const { board, ...fields } of changes.pairings) {
    pairings[board] = { ...pairings[board], ...fields } as Pairing;
  }
  return { ...rest, standings: order.flatMap((entrant) => rows.get(entrant) ?? []), pairings };
}

/** The whole of a tournament after a message of its socket that is not itself whole. */
export function amendTournament(last: WholeMessage, message: { type: string }): WholeMessage {
  if (message.type !== "tournament_changes") return last;
  const { tournament, ...rest } = message as ChangesMessage;
  return { ...rest, type: "tournament", tournament: applyChanges(last.tournament, tournament) };
}
