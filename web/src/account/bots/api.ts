// The routes of docs/programmers/api.md by which a player manages their bot accounts.
import { request } from "../../api/http";
import type { BotCredential, OwnedBots } from "../../api/types";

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
