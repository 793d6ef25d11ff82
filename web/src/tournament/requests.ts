import { request } from "../api/http";
import { ensureIdentity } from "../api/identity";
import { explainRefusals } from "../api/refusals";
import { TOURNAMENTS_PATH, tournamentPath } from "./paths";
import type { Pairing, Round, TournamentReply, TournamentRequest } from "./types";

explainRefusals({
  en: {
    not_host: "Only the tournament's host can do that.",
    removed_by_host: "The host removed you from this tournament.",
    entries_closed: "This tournament no longer takes changes to its entrants.",
    tournament_full: "There is no room for another entrant of that kind.",
    too_few_entrants: "A tournament needs two entrants to start.",
    too_many_tournaments: "You host too many unfinished tournaments. End one first.",
  },
  "pt-BR": {
    not_host: "Só quem organiza o torneio pode fazer isso.",
    removed_by_host: "A organização retirou você deste torneio.",
    entries_closed: "Este torneio não aceita mais mudanças nas inscrições.",
    tournament_full: "Não há vaga para mais um participante desse tipo.",
    too_few_entrants: "Um torneio precisa de dois participantes para começar.",
    too_many_tournaments: "Você organiza torneios demais em aberto. Encerre um antes.",
  },
});

/** Returns the new tournament's id. */
export async function createTournament(terms: TournamentRequest): Promise<string> {
  await ensureIdentity();
  return (await request<TournamentReply>(TOURNAMENTS_PATH, terms)).tournament.id;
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
