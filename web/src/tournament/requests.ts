import { request } from "../api/http";
import { ensureIdentity } from "../api/identity";
import type { Pairing, Round, TournamentRequest, TournamentState } from "../api/types";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths";

/** Returns the new tournament's id. */
export async function createTournament(terms: TournamentRequest): Promise<string> {
  await ensureIdentity();
  return (await request<TournamentState>(TOURNAMENTS_PATH, terms)).tournament.id;
}

type Command = "join" | "withdraw" | "bots" | "remove" | "start" | "end";

/** The page learns the outcome from its feed, which keeps changes in order. */
export async function sendCommand(id: string, command: Command, body: object = {}): Promise<void> {
  if (command === "join") await ensureIdentity();
  await request(`${tournamentPath(id)}/${command}`, body);
}

export async function fetchRound(id: string, round: number): Promise<Pairing[]> {
  return (await request<Round>(`${tournamentPath(id)}/rounds/${round}`)).pairings;
}
