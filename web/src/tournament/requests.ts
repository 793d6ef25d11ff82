import { recode, request } from "../api/http";
import { ensureIdentity } from "../api/identity";
import type { Pairing, Round, TournamentRequest, TournamentState } from "../api/types";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths";

/** Returns the new tournament's id. */
export async function createTournament(terms: TournamentRequest): Promise<string> {
  await ensureIdentity();
  const creation = request<TournamentState>(TOURNAMENTS_PATH, terms);
  return (await creation.catch(recode({ not_found: "no_such_class" }))).tournament.id;
}

type Command = "join" | "withdraw" | "bots" | "remove" | "invite" | "start" | "end";

/** What the codes that many routes share mean in answer to a command. */
const MEANINGS: Partial<Record<Command, Record<string, string>>> = {
  join: { bad_invite: "bad_tournament_key" },
  remove: { not_allowed: "own_rated_game" },
};

/** The page learns the outcome from its feed, which keeps changes in order. */
export async function sendCommand(id: string, command: Command, body: object = {}): Promise<void> {
  if (command === "join") await ensureIdentity();
  await request(`${tournamentPath(id)}/${command}`, body).catch(recode(MEANINGS[command] ?? {}));
}

export async function fetchRound(id: string, round: number): Promise<Pairing[]> {
  return (await request<Round>(`${tournamentPath(id)}/rounds/${round}`)).pairings;
}
