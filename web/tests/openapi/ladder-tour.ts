import assert from "node:assert/strict";
import { makeAdmin } from "../support/admin";
import type { Server } from "../support/server";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourLadder(anyone: Caller, server: Server): Promise<void> {
  const owner = await signUp(anyone, "treinadora");
  await makeAdmin(server, "treinadora");
  const bot = await owner.become("/me/bots", { nickname: "alpinista" });
  await owner.refused("bots_only", "/ladder/velha/enter", {});
  await bot.refused("unknown_game", "/ladder/chess/enter", {});
  await owner.refused("not_found", "/admin/ladder", { class: "none" });

  await bot.post("/ladder/velha/enter");
  await bot.follow("/me/games/live", async (socket) => {
    let games = [];
    while (games.length === 0) ({ games } = await socket.next("games"));
    await bot.post("/ladder/velha/leave");
    await bot.post(`/tables/${games[0].id}/resign`, { seat: 0 });
  });
  await anyone.follow("/ladder/velha/live", async (socket) => {
    assert.equal((await socket.next("ladder")).standings[0].losses, 1);
  });
  assert.match(await anyone.get("/ladder/velha/standings.csv"), /\n1,alpinista,treinadora,/);

  assert((await owner.post("/admin/ladder", { paused: true, class: "" })).paused);
  await owner.post("/admin/ladder/velha/reset");
  assert.deepEqual((await anyone.get("/ladder/velha")).standings, []);
}
