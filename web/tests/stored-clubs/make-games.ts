// The sample's tables and tournament.
import assert from "node:assert/strict";
import type {
  GameInfo,
  Table,
  TableRatings,
  TableRequest,
  TournamentState,
} from "../../src/api/types";
import type { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { play, playToTheEnd } from "./random-play";

const VARIANTS: TableRequest[] = [
  { game: "dino", options: { map: "expedition" }, seats: ["me", "me", "me", "me"] },
  { game: "war", options: { figures: "legends" }, seats: ["me", "me"] },
];

/** Returns the paths that tell of it. */
export async function holdTournament(host: ApiClient): Promise<string[]> {
  const terms = { game: "velha", format: "round_robin", pause: 0, name: 'Copa "São João"' };
  const path = `/tournaments/${(await host.request<TournamentState>("/tournaments", terms)).tournament.id}`;
  for (const level of [0, 3, 10]) await host.request(`${path}/bots`, { level });
  await host.request(`${path}/start`, {});
  const status = async () => (await host.request<TournamentState>(path)).tournament.status;
  await eventually("the tournament", async () => (await status()) === "finished");
  return [path, `${path}/rounds/1`];
}

/** Returns the paths that tell of it. */
export async function finishGame(game: string, seats: number, pair: [ApiClient, ApiClient]) {
  const [ana, bia] = pair;
  const { id } = await ana.createTable({
    game,
    seats: ["me", "open", ...Array(seats - 2).fill("bot:1")],
    rated: true,
    clock: { initial: 600, increment: 5 },
  });
  await bia.join(id);
  await bia.request(`/tables/${id}/chat`, { text: "Boa sorte, <b>Zé</b>! \\ 🦖" });
  await playToTheEnd(id, pair);
  const { changes } = await ana.request<TableRatings>(`/tables/${id}/ratings`);
  assert.equal(changes.length, pair.length, `${game} was not rated`);
  return ["", "/steps/3", "/chat", "/ratings"].map((part) => `/tables/${id}${part}`);
}

/** Returns the paths that tell of it. */
export async function practiseFromPosition(player: ApiClient): Promise<string[]> {
  const log = ["4", "4", "3"];
  const { id } = await player.createTable({ game: "lig4", seats: ["me", "bot:0"], log });
  assert.equal((await playToTheEnd(id, [player])).opening, "position");
  return [`/tables/${id}`, `/tables/${id}/steps/4`];
}

/** Chooses each variant, and finishes a game of it. Returns the paths that tell of them. */
export async function takeUpVariants(player: ApiClient): Promise<string[]> {
  const paths = ["/me/preferences"];
  for (const variant of VARIANTS) {
    await player.request(`/me/preferences/${variant.game}`, { options: variant.options });
    const { id } = await player.createTable(variant);
    await playToTheEnd(id, [player]);
    paths.push(`/tables/${id}`, `/tables/${id}/steps/12`);
  }
  return paths;
}

/** Returns the ids of the tables. There is one of each game and variant, and one from a random opening. */
export async function leaveUnfinished(player: ApiClient, games: GameInfo[]): Promise<string[]> {
  const requests: TableRequest[] = [
    ...games.map(({ id, seats }) => ({ game: id, seats: Array(seats).fill("me") })),
    ...VARIANTS,
    { game: "reversi", seats: ["me", "me"], opening: "random" },
  ];
  const tables: Table[] = [];
  for (const request of requests) tables.push(await player.createTable(request));
  assert.equal(tables.at(-1)?.opening, "random");
  for (const { id } of tables) await play(id, [player], 4);
  return tables.map(({ id }) => id);
}
