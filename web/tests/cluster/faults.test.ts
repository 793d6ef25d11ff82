import assert from "node:assert/strict";
import type { OwnTable } from "../../src/api/types";
import { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { withShortClock } from "../support/flags";
import { ClubNode, clusterSuite, NATS_PASSWORD } from "./support/cluster";
import { Feed } from "./support/feed";
import { League } from "./support/league";
import { DATABASE_PASSWORD } from "./support/postgres";

clusterSuite("a cluster in trouble", (test) => {
  test("games go on through kill -9 of each node in turn", (cluster) =>
    League.playThrough(cluster, async (league) => {
      for (const node of cluster.nodes) {
        await node.stop("SIGKILL");
        await league.awaitMoreGames();
        await node.start();
        await league.awaitMoreGames();
      }
    }));

  test("games go on while a node is stopped for an upgrade", (cluster) =>
    League.playThrough(cluster, async () => {
      assert.equal(await cluster.north.stop("SIGTERM"), 0);
    }));

  test("games go on through a restart of NATS", (cluster) =>
    League.playThrough(cluster, async (league) => {
      await cluster.nats.stop("SIGKILL");
      for (const node of cluster.nodes) await node.awaitBus(false);
      await league.awaitMoreGames();
      await cluster.start();
    }));

  test("games resume after a restart and after a crash of PostgreSQL", (cluster) =>
    League.playThrough(cluster, async (league) => {
      for (const signal of ["SIGINT", "SIGQUIT"] as const) {
        const retries = league.retries;
        await cluster.postgres.stop(signal);
        await eventually("a refused request", () => league.retries > retries);
        await cluster.postgres.start();
        await league.awaitMoreGames();
      }
    }));

  test("a node starts with NATS down, and its watchers still see every move", async (cluster) => {
    const { north, south, nats } = cluster;
    await Promise.all([nats.stop("SIGKILL"), south.stop("SIGKILL")]);
    await south.start();
    const ana = await ApiClient.guest(north.url);
    const { id } = await ana.createTable({ game: "lig4", seats: ["me", "me"] });
    const feed = new Feed(south.url, `/tables/${id}/live`);
    await feed.hearsLog([]);
    await ana.act(id, "4");
    await feed.hearsLog(["4"]);
    feed.socket.close();
  });

  test("the other node plays a dead node's bots and lets its flags fall", async (cluster) => {
    const ana = await ApiClient.guest(cluster.north.url);
    const timed = await withShortClock(async (clock) => {
      const table = await ana.createTable({ game: "lig4", seats: ["me", "me"], clock });
      for (const seat of [0, 1]) {
        await ana.request(`/tables/${table.id}/actions`, { seat, n: 0, action: "4" });
      }
      return table;
    });
    const bots = await ana.createTable({ game: "reversi", seats: ["bot:1", "bot:1"] });
    await cluster.north.stop("SIGKILL");

    // This list is read from the store, so it is not the asking that wakes the table.
    const survivor = ana.via(cluster.south.url);
    const unfinished = () => survivor.request<{ games: OwnTable[] }>("/me/games");
    await eventually("the flag", async () => (await unfinished()).games.length === 0);
    assert.equal((await survivor.table(timed.id)).ending, "timeout");
    await eventually("the bots", async () => (await survivor.table(bots.id)).ending === "rules");
  });

  test("a node says why NATS refuses it, and no log holds a password", async (cluster) => {
    const wrong = cluster.natsUrl.replace(NATS_PASSWORD, `not-${NATS_PASSWORD}`);
    const stranger = await ClubNode.create(["--database", cluster.databaseUrl, "--nats", wrong]);
    try {
      await stranger.start();
      await eventually("the cause", () => /no link to NATS .*Authentication/.test(stranger.log));
    } finally {
      await stranger.stop("SIGKILL");
    }
    for (const { log } of [...cluster.nodes, stranger]) {
      assert.doesNotMatch(log, new RegExp(`${NATS_PASSWORD}|${DATABASE_PASSWORD}`));
    }
  });
});
