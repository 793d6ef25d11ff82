import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Server } from "../support/server";
import type { Caller } from "./caller";

const password = "correct horse";

export function signUp(anyone: Caller, nickname: string): Promise<Caller> {
  return anyone.become("/players", { nickname, password });
}

export async function tourAccounts(anyone: Caller, server: Server): Promise<void> {
  await anyone.get("/me");
  const guest = await anyone.become("/guests", { name: "Ana" });
  await guest.get("/me");
  const first = await guest.become("/players", { nickname: "ana", password, name: "Ana Luz" });
  await first.refused("already_registered", "/players", { nickname: "outra", password });
  await anyone.refused("nickname_taken", "/players", { nickname: "ana", password });
  await anyone.refused("bad_nickname", "/players", { nickname: "a b", password });
  await anyone.refused("bad_password", "/players", { nickname: "ab", password: "short" });
  await first.post("/logout");

  await anyone.refused("wrong_password", "/login", { nickname: "ana", password: "wrong horse" });
  const second = await anyone.become("/login", { nickname: "ana", password });
  await second.post("/me/password", { password, new_password: "another horse" });

  const words = ["players", "invite", "ana", "--data", server.data];
  const link = execFileSync(process.env.TABULEIRO ?? "", words, { encoding: "utf8" });
  const invite = link.trim().split("#")[1];
  await anyone.post("/claim/check", { invite });
  const third = await anyone.become("/claim", { invite, password });
  await anyone.refused("bad_invite", "/claim", { invite, password });
  await third.post("/me/delete", { password });
}

/** A bot account wins a rated game over a WebSocket, which gives the players' routes all to show. */
export async function tourBotsAndPlayers(anyone: Caller): Promise<void> {
  const owner = await signUp(anyone, "iara");
  const bot = await owner.become("/me/bots", { nickname: "robo", name: "Robô" });
  await bot.get("/me");
  await bot.refused("people_only", "/me/bots");

  const seats = ["me", "open"];
  const { id } = await bot.post("/tables", { game: "velha", seats, rated: true });
  const rival = await signUp(anyone, "bento");
  await rival.post(`/tables/${id}/join`);
  await bot.post(`/tables/${id}/chat`, { text: "Beep", key: "first" });
  await bot.follow(`/tables/${id}/live`, async (socket) => {
    await socket.next("table");
    for (const n of [0, 1, 2]) {
      socket.send({ type: "action", id: n, seat: 0, n, action: `${n}` });
      assert.equal((await socket.next("reply")).error, undefined);
      if (n < 2) await rival.post(`/tables/${id}/actions`, { seat: 1, n, action: `${n + 3}` });
    }
    await owner.post("/me/bots/robo/revoke");
    assert.equal((await socket.next("error")).error.code, "unauthorized");
  });

  assert.equal((await anyone.get(`/tables/${id}/ratings`)).changes.length, 2);
  assert.equal((await anyone.get("/players?sort=rating")).items[0].place, 1);
  await anyone.get("/players?search=ro&sort=rating&game=velha&page=1");
  await anyone.refused("unknown_game", "/players?game=chess");
  assert.equal((await anyone.get("/players/robo")).games.velha.history.length, 1);
  assert.deepEqual((await anyone.get("/me/climb")).climb.velha, { beaten: null, next: 1 });
  assert.equal((await anyone.get("/players/bento/games?page=1")).total, 1);

  const options = { map: "expedition" };
  await owner.post("/me/preferences/dino", { options });
  await owner.refused("unknown_game", "/me/preferences/chess", { options });
  assert.deepEqual((await owner.get("/me/preferences")).preferences.dino.options, options);

  await owner.get("/me/bots");
  await owner.post("/me/bots/robo/token");
  await owner.post("/me/bots/robo/delete");
  await owner.refused("not_found", "/me/bots/robo/token", {});
}
