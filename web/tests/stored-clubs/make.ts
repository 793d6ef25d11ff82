// Writes a new sample club into the folder that is its argument.
// See docs/contributors/internals.md.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GameInfo, TournamentState } from "../../src/api/types";
import { seededRandom } from "../faults/random";
import { makeAdmin } from "../support/admin";
import { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { tabuleiro } from "../support/run";
import { Server } from "../support/server";
import { SAMPLE_PASSWORD, type Testimony } from "./sample";

const random = seededRandom("sample");

/** Makes up to `count` random actions for whoever is to act, and returns them. */
async function play(id: string, players: ApiClient[], count: number): Promise<object[]> {
  const moves: object[] = [];
  while (moves.length < count) {
    const tables = await Promise.all(players.map((player) => player.table(id)));
    const mover = tables.findIndex(({ mine }) => mine.some(({ legal }) => legal.length > 0));
    const turn = tables[mover]?.mine.find(({ legal }) => legal.length > 0);
    if (!turn) break;
    // Left to chance, a seat that prepares for a battle would seldom be ready.
    const isReady = turn.n % 5 === 4 && turn.legal.includes("ready");
    const action = isReady ? "ready" : turn.legal[random(turn.legal.length)];
    moves.push({ seat: turn.seat, n: turn.n, action });
    await players[mover]?.request(`/tables/${id}/actions`, moves.at(-1));
  }
  return moves;
}

/** Returns the paths that tell of it. */
async function holdTournament(host: ApiClient): Promise<string[]> {
  const terms = { game: "velha", format: "round_robin", pause: 0, name: 'Copa "São João"' };
  const path = `/tournaments/${(await host.request<TournamentState>("/tournaments", terms)).tournament.id}`;
  for (const level of [0, 3, 10]) await host.request(`${path}/bots`, { level });
  await host.request(`${path}/start`, {});
  const status = async () => (await host.request<TournamentState>(path)).tournament.status;
  await eventually("the tournament", async () => (await status()) === "finished");
  return [path, `${path}/rounds/1`];
}

/** Returns the paths that tell of it. */
async function finishGame(game: string, seats: number, pair: [ApiClient, ApiClient]) {
  const [ana, bia] = pair;
  const { id } = await ana.createTable({
    game,
    seats: ["me", "open", ...Array(seats - 2).fill("bot:1")],
    rated: seats === 2,
    clock: { initial: 600, increment: 5 },
  });
  await bia.join(id);
  await bia.request(`/tables/${id}/chat`, { text: "Boa sorte, <b>Zé</b>! \\ 🦖" });
  await eventually(`the end of ${game}`, async () => {
    await play(id, pair, Number.POSITIVE_INFINITY);
    return (await ana.table(id)).status === "over";
  });
  return ["", "/steps/3", "/chat"].map((part) => `/tables/${id}${part}`);
}

/** Does one of each thing that an admin's club stores. Returns the paths that tell of them. */
async function runClub(server: Server, ana: ApiClient, bia: ApiClient): Promise<string[]> {
  await makeAdmin(server, "ana");
  await ana.request("/admin/club", { name: "Escola São João", xml_port: true });
  const made = await fetch(`${server.url}/api/v1/admin/classes?name=7A`, {
    method: "POST",
    headers: { Authorization: `Bearer ${ana.token}` },
    body: "Caio D'Ávila\nDora Melo-Lins",
  });
  const { id } = ((await made.json()) as { class: { id: string } }).class;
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

async function makeSample(server: Server, folder: string): Promise<void> {
  const signUp = (nickname: string, name: string) =>
    ApiClient.session(server.url, "/players", { nickname, name, password: SAMPLE_PASSWORD });
  const [ana, bia] = [await signUp("ana", "Ana Conceição"), await signUp("bia", "Bia de Ávila")];
  await ana.request("/me/bots", { nickname: "robo" });
  const paths = ["/players/ana", "/players/bia/games", "/me/bots", ...(await holdTournament(ana))];
  const unfinished: string[] = [];
  const { games } = await ana.request<{ games: GameInfo[] }>("/games");
  for (const { id: game, seats } of games) {
    paths.push(...(await finishGame(game, seats, [ana, bia])));
    const { id } = await ana.createTable({ game, seats: Array(seats).fill("me") });
    await play(id, [ana], 4);
    unfinished.push(id);
    paths.push(`/tables/${id}`);
  }
  paths.push(...(await runClub(server, ana, bia)));

  const testimony: Testimony = { replies: {}, sequels: {} };
  for (const path of paths) testimony.replies[path] = await ana.request(path);
  const backup = tabuleiro("backup", folder, "--data", server.data);
  assert.equal(backup.status, 0, backup.stderr);
  for (const id of unfinished) {
    const moves = await play(id, [ana], 24);
    testimony.sequels[id] = { moves, view: (await ana.table(id)).view };
  }
  // A rating grows less sure as time passes, and people leave.
  const lasting = (key: string, value: unknown) =>
    ["deviation", "provisional", "online"].includes(key) ? undefined : value;
  writeFileSync(join(folder, "testimony.json"), `${JSON.stringify(testimony, lasting)}\n`);
}

const server = await Server.start();
await makeSample(server, process.argv[2] ?? assert.fail("name a new folder")).finally(() =>
  server.dispose(),
);
