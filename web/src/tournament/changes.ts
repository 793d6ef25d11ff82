import type {
  Pairing,
  Standing,
  Tournament,
  TournamentChanges,
  TournamentChangesMessage,
  TournamentMessage,
} from "../api/types";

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
export function amendTournament(
  last: TournamentMessage,
  message: { type: string },
): TournamentMessage {
  if (message.type !== "tournament_changes") return last;
  const { tournament, ...rest } = message as TournamentChangesMessage;
  return { ...rest, type: "tournament", tournament: applyChanges(last.tournament, tournament) };
}
