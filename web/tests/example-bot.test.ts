import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import type { GameInfo, PastGamePage, Table, TableInvite } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { EXAMPLES, ExampleBot, makeBot } from "./support/example-bot";
import { Server } from "./support/server";

describe("the example bot", { timeout: 120_000 }, () => {
  let server: Server;
  let token: string;
  let host: ApiClient;
  const started: ExampleBot[] = [];

  function startBot(link: string, withToken = token): ExampleBot {
    const bot = new ExampleBot(withToken, link);
    started.push(bot);
    return bot;
  }

  before(async () => {
    server = await Server.start();
    token = await makeBot(server.url, "robo");
    host = await ApiClient.guest(server.url, "Ana");
  });
  after(async () => {
    for (const bot of started) bot.stop();
    await server.dispose();
  });

  it("is under 60 lines, and the server hands it out", async () => {
    const source = readFileSync(resolve(EXAMPLES, "bot.py"), "utf8");
    assert(source.trimEnd().split("\n").length < 60);
    assert.equal(await (await fetch(`${server.url}/bot.py`)).text(), source);
  });

  it("plays every game to its end, as a marked player whose games count", async () => {
    const { games } = await host.request<{ games: GameInfo[] }>("/games");
    assert.equal(games.length, 5);
    for (const game of games) {
      const seats = Array.from({ length: game.seats }, (_, seat) =>
        seat === 1 ? "open" : "bot:0",
      );
      const { id } = await host.request<Table>("/tables", { game: game.id, seats });
      await startBot(`${server.url}/t/${id}`).finished;

      const table = await host.table(id);
      assert.equal(table.ending, "rules", game.id);
      assert.equal(table.seats[1]?.bot_account, true);
      assert(table.log_seats.includes(1));
      assert(
        !table.log.some((action, at) => table.log_seats[at] === 1 && /^withdraw/.test(action)),
      );
    }
    assert.equal((await host.request<PastGamePage>("/players/robo/games")).total, 5);
  });

  it("follows an invite, and carries on after the server is killed", async () => {
    const request = { game: "lig4", seats: ["open", "me"], invite_only: true };
    let table = await host.request<Table>("/tables", request);
    const { id } = table;
    const bot = startBot((await host.request<TableInvite>(`/tables/${id}/invite`)).url);
    while (table.status !== "over") {
      const action = table.mine[0]?.legal[0];
      if (action && table.log.length === 3) await server.restart();
      table = await (action
        ? host.act(id, action)
        : host.request<Table>(`/tables/${id}?after=${table.revision}`));
    }
    await bot.finished;
    assert.equal(table.ending, "rules");
  });

  it("says why it cannot play", async () => {
    const { id } = await host.request<Table>("/tables", { game: "velha", seats: ["me", "me"] });
    await assert.rejects(startBot(`${server.url}/t/${id}`).finished, /table_full/);
    await assert.rejects(startBot(`${server.url}/t/${id}`, "revoked").finished, /unauthorized/);
    await assert.rejects(startBot(id).finished, /Usage/);
  });
});
