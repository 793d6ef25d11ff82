// The routes of docs/programmers/api.md by which a player manages their bot accounts.
import { request } from "../../api/http";
import { explainRefusals } from "../../api/refusals";
import type { BotCredential, OwnedBots } from "../../api/types";

export type { BotCredential, OwnedBot } from "../../api/types";

explainRefusals({
  en: {
    too_many_bots: "You have as many bots as a player may. Delete one first.",
    people_only: "A bot cannot manage accounts.",
  },
  "pt-BR": {
    too_many_bots: "Você já tem o máximo de robôs. Exclua um primeiro.",
    people_only: "Um robô não pode administrar contas.",
  },
});

export function fetchBots(): Promise<OwnedBots> {
  return request("/me/bots");
}

export function createBot(nickname: string): Promise<BotCredential> {
  return request("/me/bots", { nickname });
}

export function renewToken(nickname: string): Promise<BotCredential> {
  return request(`/me/bots/${nickname}/token`, {});
}

export async function revokeToken(nickname: string): Promise<void> {
  await request(`/me/bots/${nickname}/revoke`, {});
}

export async function deleteBot(nickname: string): Promise<void> {
  await request(`/me/bots/${nickname}/delete`, {});
}
