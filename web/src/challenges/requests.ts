import { recode, request } from "../api/http";
import type { Challenge, ChallengeRequest, ChallengeSettings, Table } from "../api/types";

/** A challenge is gone when either side has been removed or banned. */
const asOver = recode({ not_found: "challenge_over" });

export async function sendChallenge(terms: ChallengeRequest): Promise<Challenge> {
  const asClosed = recode({ not_found: "no_challenges" });
  return (await request<{ challenge: Challenge }>("/challenges", terms).catch(asClosed)).challenge;
}

export function acceptChallenge({ id }: Challenge): Promise<Table> {
  return request<Table>(`/challenges/${id}/accept`, {}).catch(asOver);
}

export function dropChallenge({ id }: Challenge, how: "decline" | "cancel"): Promise<unknown> {
  return request(`/challenges/${id}/${how}`, {}).catch(asOver);
}

export function fetchChallengeSettings(): Promise<ChallengeSettings> {
  return request("/me/challenges/settings");
}

export function setOpenToChallenges(open: boolean): Promise<ChallengeSettings> {
  return request("/me/challenges/settings", { open });
}

export function setBlocked(nickname: string, blocked: boolean): Promise<ChallengeSettings> {
  return request(`/players/${nickname}/${blocked ? "block" : "unblock"}`, {});
}
