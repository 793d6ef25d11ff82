import type { TournamentState } from "../../src/api/types";
import { makeAdmin, makeClass } from "../support/admin";
import type { ApiClient } from "../support/api-client";
import type { Server } from "../support/server";

/** Does one of each thing that an admin's club stores. Returns the paths that tell of them. */
export async function runClub(server: Server, ana: ApiClient, bia: ApiClient): Promise<string[]> {
  await makeAdmin(server, "ana");
  await ana.request("/admin/club", { name: "Escola São João", xml_port: true });
  const id = await makeClass(ana, server.url, "7A", "Caio D'Ávila\nDora Melo-Lins");
  await ana.request(`/admin/classes/${id}/cards`, {});
  await ana.request("/admin/players/caio/ban", {});
  await ana.request("/players/dora/block", {});
  await bia.request("/reports", { player: "dora", reason: "Não é o nome dela" });
  const terms = { game: "lig4", format: "swiss", rated: true, class: id };
  const { tournament } = await ana.request<TournamentState>("/tournaments", terms);

  const table = `/tables/${(await ana.createTable({ game: "lig4", seats: ["me", "open"] })).id}`;
  await bia.request(`${table}/join`, {});
  for (const text of ["rude", "polite"]) await ana.request(`${table}/chat`, { text });
  await ana.request(`/admin${table}/chat/1/hide`, {});
  await ana.request(`/admin${table}/stop`, {});
  return [
    ...["/club", "/admin/actions", "/admin/reports", "/admin/players/caio"],
    ...[`/admin/classes/${id}`, `/tournaments/${tournament.id}`, "/me/challenges/settings"],
    ...[table, `${table}/chat`],
  ];
}
