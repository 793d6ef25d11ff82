import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import type {
  OwnTable,
  Seek,
  Session,
  Table,
  TournamentState,
  XmlTable,
} from "../../src/api/types";
import { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { tabuleiro } from "../support/run";
import { Program } from "../velha/program";
import { ClubNode, type Cluster, clusterSuite, PLAYER_PASSWORD } from "./support/cluster";
import { Feed } from "./support/feed";

/** Ana on one node and Bia on the other. */
function guestsOf({ north, south }: Cluster): Promise<[ApiClient, ApiClient]> {
  return Promise.all([ApiClient.guest(north.url, "Ana"), ApiClient.guest(south.url, "Bia")]);
}

/** Plays the first legal move in each game that awaits it, until `isDone`. */
async function playUntil(client: ApiClient, isDone: () => Promise<boolean>): Promise<Set<string>> {
  const played = new Set<string>();
  await eventually("the last game", async () => {
    const { games } = await client.request<{ games: OwnTable[] }>("/me/games");
    for (const { id } of games.filter((game) => game.my_turn)) {
      await client.act(id, (await client.table(id)).mine[0]?.legal[0] ?? "");
      played.add(id);
    }
    return isDone();
  });
  return played;
}

clusterSuite("two nodes", (test) => {
  test("carry a challenge, show who is online, and make its table once", async (cluster) => {
    const { north, south } = cluster;
    const [ana, bia] = await Promise.all([cluster.signUp(north), cluster.signUp(south)]);
    const headers = { Authorization: `Bearer ${bia.client.token}` };
    const feed = new Feed(south.url, "/me/games/live?challenges=true", { headers });
    await feed.hears('"incoming":[]');
    const profile = () => ana.client.request<{ online: boolean }>(`/players/${bia.nickname}`);
    await eventually("the other node's player", async () => (await profile()).online);

    const terms = { to: bia.nickname, game: "velha" };
    const { challenge } = await ana.client.request<{ challenge: { id: string } }>(
      "/challenges",
      terms,
    );
    await feed.hears(challenge.id);
    const accept = ({ url }: ClubNode) =>
      bia.client.via(url).request<Table>(`/challenges/${challenge.id}/accept`, {});
    const [one, other] = await Promise.all([accept(north), accept(south)]);
    assert.equal(one.id, other.id);
    feed.socket.close();
  });

  test("tell `players invite` where the club is", async (cluster) => {
    const { nickname } = await cluster.signUp(cluster.north);
    const { stdout } = tabuleiro("players", "invite", nickname, "--database", cluster.databaseUrl);
    assert(
      cluster.nodes.some(({ url }) => stdout.startsWith(`${url}/claim#`)),
      stdout,
    );
  });

  test("refuse to analyse a rated game from the moment it moves on the other", async (cluster) => {
    const signUp = (nickname: string) =>
      ApiClient.session(cluster.north.url, "/players", {
        name: "Ana",
        nickname,
        password: PLAYER_PASSWORD,
      });
    const [ana, bia] = [await signUp("ana"), await signUp("bia")];
    const { id } = await ana.createTable({ game: "velha", seats: ["me", "open"], rated: true });
    await bia.join(id);
    const log: string[] = [];
    const ask = () =>
      new ApiClient(cluster.south.url).request("/analysis/scores", { game: "velha", log });
    for (const action of "041263") {
      await (log.push(action) % 2 ? ana : bia).act(id, action);
      await (log.length > 2 ? assert.rejects(ask(), /403 .*no_assistance/) : ask());
    }
    await ana.request(`/tables/${id}/resign`, { seat: 0 });
    await ask();
  });

  test("share a table, its watchers, its long polls and its chat", async (cluster) => {
    const [ana, bia] = await guestsOf(cluster);
    const { id } = await ana.createTable({ game: "lig4", seats: ["me", "open"] });
    const feeds = cluster.nodes.map(({ url }) => new Feed(url, `/tables/${id}/live?chat=true`));
    const { revision } = await bia.join(id);
    const polled = bia.request<Table>(`/tables/${id}?after=${revision}&wait=55`);
    await ana.act(id, "4");
    assert.deepEqual((await polled).log, ["4"]);
    await bia.act(id, "5");
    await bia.request(`/tables/${id}/chat`, { text: "Boa sorte!" });
    for (const feed of feeds) {
      await feed.hearsLog(["4", "5"]);
      await feed.hears("Boa sorte!");
      feed.socket.close();
    }
  });

  test("let one of many guests who race for a seat have it", async (cluster) => {
    const [host] = await guestsOf(cluster);
    const guests = (await Promise.all(Array(10).fill(cluster).map(guestsOf))).flat();
    const { id } = await host.createTable({ game: "lig4", seats: ["me", "open"] });
    const joins = await Promise.allSettled(guests.map((guest) => guest.join(id)));
    const refusals = joins.flatMap((join) => (join.status === "rejected" ? [join.reason] : []));
    assert.equal(refusals.length, guests.length - 1);
    for (const refusal of refusals) assert.match(String(refusal), /409 .*table_full/);
  });

  test("share the lobby, and pair crossing seeks two by two", async (cluster) => {
    const lobby = new Feed(cluster.south.url, "/lobby/live");
    const seekers = (await Promise.all(Array(5).fill(cluster).map(guestsOf))).flat();
    const tables = await Promise.all(
      seekers.map(async (seeker) => {
        let seek = await seeker.request<Seek>("/seeks", { game: "velha" });
        while (!seek.table) seek = await seeker.request<Seek>(`/seeks/${seek.id}/wait`, {});
        assert.equal((await seeker.table(seek.table)).mine.length, 1);
        return seek.table;
      }),
    );
    assert.equal(new Set(tables).size, seekers.length / 2);
    for (const table of tables) await lobby.hears(table);
    lobby.socket.close();
  });

  test("share logins: a guest's game follows, and a logout holds on both", async (cluster) => {
    const { north, south } = cluster;
    const { nickname } = await cluster.signUp(north);
    const guest = await ApiClient.guest(south.url);
    const { id } = await guest.createTable({ game: "lig4", seats: ["me", "me"] });
    const form = { nickname, password: PLAYER_PASSWORD };
    const { token } = await guest.via(north.url).request<Session>("/login", form);
    const player = new ApiClient(south.url, token);
    await player.act(id, "4");

    const headers = { Authorization: `Bearer ${token}` };
    const feed = new Feed(south.url, `/tables/${id}/live`, { headers });
    await feed.hearsLog(["4"]);
    const closed = once(feed.socket, "close");
    await player.via(north.url).request("/logout", {});
    await assert.rejects(player.table(id), /401/);
    await closed;
    await feed.hears("unauthorized");
  });

  test("count wrong passwords together", async (cluster) => {
    const { nickname } = await cluster.signUp(cluster.north);
    const guess = (node: ClubNode) =>
      ApiClient.session(node.url, "/login", { nickname, password: "wrong password" }).catch(String);
    for (let count = 0; count < 10; count++) {
      assert.match(String(await guess(cluster.north)), /wrong_password/);
    }
    await cluster.relayed(cluster.north, cluster.south);
    assert.match(String(await guess(cluster.south)), /too_many_attempts/);
  });

  test("pair each round of a tournament once", async (cluster) => {
    const entrants = [...(await guestsOf(cluster)), ...(await guestsOf(cluster))];
    const host = entrants[0] ?? assert.fail();
    const terms = { game: "velha", format: "round_robin", pause: 0 };
    const { tournament } = await host.request<TournamentState>("/tournaments", terms);
    const path = `/tournaments/${tournament.id}`;
    await Promise.all(entrants.map((entrant) => entrant.request(`${path}/join`, {})));
    await Promise.all(cluster.nodes.map(({ url }) => host.via(url).request(`${path}/start`, {})));

    const look = async () => (await host.request<TournamentState>(path)).tournament;
    const isFinished = async () => (await look()).status === "finished";
    const played = await Promise.all(entrants.map((entrant) => playUntil(entrant, isFinished)));
    assert.equal(new Set(played.flatMap((tables) => [...tables])).size, 6);
    const { standings } = await look();
    assert.equal(
      standings.reduce((sum, { points }) => sum + points, 0),
      6,
    );
  });

  test("agree on the clocks with a third whose calendar is an hour off", async (cluster) => {
    const late = await ClubNode.create(["--database", cluster.databaseUrl], {
      LD_PRELOAD: "/usr/$LIB/faketime/libfaketimeMT.so.1",
      FAKETIME: "-1h",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
    });
    try {
      await late.start();
      assert.doesNotMatch(late.log, /cannot be preloaded/);
      const ana = await ApiClient.guest(cluster.north.url);
      const clock = { initial: 600, increment: 0 };
      const { id } = await ana.createTable({ game: "lig4", seats: ["me", "me"], clock });
      for (const node of [cluster.north, late, cluster.north, late, cluster.north]) {
        const { ending, time } = await ana.via(node.url).act(id, "4");
        assert.equal(ending, null);
        assert((time?.delay_ms ?? 0) < 600_000, "the clocks wait for the node's calendar");
      }
    } finally {
      await late.stop("SIGKILL");
    }
  });

  test("list a waiting XML client everywhere, for a browser's user to play", async (cluster) => {
    const client = connect(cluster.nginx.velhaPort, "127.0.0.1");
    let heard = "";
    client.on("data", (text) => {
      heard += text;
    });
    const [, bia] = await guestsOf(cluster);
    const list = () => bia.request<{ tables: XmlTable[] }>("/velha/xml-tables");
    const { id } = await eventually("the table", async () => (await list()).tables[0]);
    const { mine } = await bia.join(id);
    const closed = once(client, "close");
    await bia.request(`/tables/${id}/resign`, { seat: mine[0]?.seat });
    await closed;
    assert.match(heard, /<status>wo</);
  });

  test("pair XML clients behind nginx, also once the first node is dead", async (cluster) => {
    const words = ["velha", "robot", `127.0.0.1:${cluster.nginx.velhaPort}`];
    const robot = () => new Program([...words, "--delay", "0", "--games", "1"]).result();
    assert.deepEqual(await Promise.all([robot(), robot()]), ["empate", "empate"]);
    await cluster.north.stop("SIGKILL");
    assert.deepEqual(await Promise.all([robot(), robot()]), ["empate", "empate"]);
  });
});
