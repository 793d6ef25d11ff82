import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import type { Json } from "../support/raw-client";
import type { Server } from "../support/server";
import type { Caller } from "./caller";

/** Each game with its defaults, and with the last value of each option, which is its variant. */
function setupsOf({ id, seats, options }: Json): Json[] {
  const variants = Object.entries<string[]>(options).map(([name, values]) => ({
    [name]: values.at(-1),
  }));
  return [{}, ...variants].map((chosen) => ({
    game: id,
    options: chosen,
    seats: Array(seats).fill("bot:1"),
  }));
}

/** Checks every position of one game of each kind, as its steps show them. */
export async function tourGames(anyone: Caller): Promise<void> {
  const guest = await anyone.become("/guests");
  for (const setup of (await anyone.get("/games")).games.flatMap(setupsOf)) {
    let table = await guest.post("/tables", setup);
    while (table.status !== "over") {
      table = await anyone.get(`/tables/${table.id}?after=${table.revision}&wait=5`);
    }
    for (let step = 0; step <= table.log.length; step += 3) {
      await anyone.get(`/tables/${table.id}/steps/${step}`);
    }
    await guest.post("/records", await anyone.get(`/tables/${table.id}/record`));
  }
  await guest.get("/me/records");
  await anyone.post("/game-files/read", new Blob(['[Result "33-31"] f5\n[Result "*"] f5']));
  await anyone.post("/game-files/read?game=lig4&pick=2", new Blob(["4453\n4455"]));
  await anyone.refused("bad_notation", "/game-files/read", new Blob(["%PDF-1.7"]));
  const { id } = await guest.post("/tables", { game: "reversi", seats: ["bot:10", "bot:10"] });
  await guest.get("/me/games");
  await guest.post(`/tables/${id}/stop`, {});
}

/** Returns the path of a table with a clock at which the host has made the first move. */
async function seatTwo(host: Caller, friend: Caller): Promise<string> {
  const { id } = await host.post("/tables", {
    game: "lig4",
    seats: ["me", "open"],
    names: ["Ana", ""],
    options: {},
    clock: { initial: 600, increment: 2 },
    listed: false,
    spectators: false,
    invite_only: true,
    chat: true,
  });
  const path = `/tables/${id}`;
  const move = { seat: 0, n: 0, action: "4" };
  await host.refused("not_started", `${path}/actions`, move);
  await friend.refused("bad_invite", `${path}/join`, {});
  const invite = new URL((await host.get(`${path}/invite`)).url).searchParams.get("invite");
  await friend.post(`${path}/join`, { name: "Bia", invite });
  await friend.refused("not_your_seat", `${path}/actions`, move);
  await host.refused("bad_notation", `${path}/actions`, { ...move, action: "e4" });
  await host.refused("wrong_number", `${path}/actions`, { ...move, n: 5 });
  await host.post(`${path}/actions`, move);
  await host.refused("not_your_turn", `${path}/actions`, { ...move, n: 1 });
  return path;
}

export async function tourTable(anyone: Caller): Promise<void> {
  const [host, friend] = [await anyone.become("/guests"), await anyone.become("/guests")];
  const path = await seatTwo(host, friend);
  await anyone.refused("no_spectators", path);
  await anyone.follow(`${path}/live`, (socket) => socket.next("error"));

  await friend.get(`${path}/presence`);
  await friend.follow(`${path}/live?presence=true`, (socket) => socket.next("presence"));
  await friend.follow(`${path}/live?games=true`, (socket) => socket.next("games"));
  await friend.refused("not_allowed", `${path}/claim`, { seat: 0 });

  await friend.refused("no_offer", `${path}/accept`, { seat: 1, kind: "draw" });
  await host.refused("not_allowed", `${path}/offer`, { seat: 0, kind: "rematch" });
  await friend.follow(`${path}/live?changes=true`, async (socket) => {
    await socket.next("table");
    await host.post(`${path}/offer`, { seat: 0, kind: "draw" });
    await socket.next("table_changes");
  });
  await friend.post(`${path}/decline`, { seat: 1, kind: "draw" });
  await host.post(`${path}/offer`, { seat: 0, kind: "takeback", n: 1 });
  await friend.post(`${path}/accept`, { seat: 1, kind: "takeback" });

  await host.post(`${path}/chat`, { text: "Boa sorte!" });
  await friend.get(`${path}/chat?after=0`);
  await friend.follow(`${path}/live?chat=true`, (socket) => socket.next("chat"));
  await friend.refused("not_host", `${path}/chat/switch`, { on: false });
  await host.post(`${path}/chat/switch`, { on: false });
  await friend.refused("chat_closed", `${path}/chat`, { text: "Oi" });

  await host.refused("not_over", `${path}/record`);
  await friend.post(`${path}/resign`, { seat: 1 });
  await host.post(`${path}/claim`, { seat: 1 });
  const record = await host.get(`${path}/record`);
  await host.refused("bad_record", "/records", { ...record, winners: [1] });
  await host.post(`${path}/offer`, { seat: 0, kind: "rematch" });
  assert((await friend.post(`${path}/offer`, { seat: 1, kind: "rematch" })).rematch);

  const alone = await host.post("/tables", {
    game: "reversi",
    seats: ["me", "me"],
    clock: { turn: 60 },
  });
  await host.refused("illegal_action", `/tables/${alone.id}/actions`, {
    seat: 0,
    n: 0,
    action: "a1",
  });
  await friend.refused("table_full", `/tables/${alone.id}/join`, {});
  await host.follow(`/tables/${alone.id}/live`, (socket) => socket.next("heartbeat"));
}

export async function tourXmlTables(anyone: Caller, server: Server): Promise<void> {
  const client = connect(server.velhaPort, "127.0.0.1");
  try {
    await once(client, "data");
    const { tables }: Json = await anyone.get("/velha/xml-tables");
    assert.equal(tables.length, 1);
  } finally {
    client.destroy();
  }
}
