import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { it } from "node:test";
import type { OwnTable, Table, TournamentState } from "../../src/api/types";
import { SAMPLE_PASSWORD, SampleClub } from "../stored-clubs/sample";
import { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { tabuleiro } from "../support/run";
import { Server } from "../support/server";
import {
  type ClubNode,
  type Cluster,
  clusterSuite,
  makeFolder,
  TEST_TIMEOUT_MS,
} from "./support/cluster";
import { Feed } from "./support/feed";
import { createPostgres } from "./support/postgres";

type Cards = { cards: { nickname: string; code: string }[] };

function feedOf(client: ApiClient, { url }: ClubNode, path: string): Feed {
  return new Feed(url, path, { headers: { Authorization: `Bearer ${client.token}` } });
}

async function challenge(from: ApiClient, to: string): Promise<string> {
  type Sent = { challenge: { id: string } };
  return (await from.request<Sent>("/challenges", { to, game: "velha" })).challenge.id;
}

/** An admin on the north node, and a class of two who logged in by card on the south one. */
async function holdClass(cluster: Cluster, name: string) {
  const { nickname, client: teacher } = await cluster.signUp(cluster.north);
  const made = tabuleiro("players", "admin", nickname, "--database", cluster.databaseUrl);
  assert.equal(made.status, 0, made.stderr);
  const withList = teacher.via(cluster.north.url, (url, init) =>
    fetch(url, { ...init, body: "Ana Lima\nBia Reis\n" }),
  );
  const { id } = (
    await withList.request<{ class: { id: string } }>(`/admin/classes?name=${name}`, {})
  ).class;
  const { cards } = await teacher.request<Cards>(`/admin/classes/${id}/cards`, {});
  const [ana, bia] = await Promise.all(
    cards.map(async ({ nickname, code }) => ({
      nickname,
      code,
      client: await ApiClient.session(cluster.south.url, "/login/card", { code }),
    })),
  );
  assert(ana && bia);
  return { teacher, id, ana, bia };
}

clusterSuite("an admin on one node, and a class on the other", (test) => {
  test("hide a line and ban its author, whose sockets close", async (cluster) => {
    const { south } = cluster;
    const { teacher, ana, bia } = await holdClass(cluster, "7A");
    const accept = (id: string) =>
      bia.client.via(cluster.north.url).request<Table>(`/challenges/${id}/accept`, {});
    const { id } = await accept(await challenge(ana.client, bia.nickname));
    const path = `/tables/${id}/live?chat=true`;
    const [own, other] = [feedOf(ana.client, south, path), feedOf(bia.client, south, path)];
    await ana.client.request(`/tables/${id}/chat`, { text: "feio" });
    await Promise.all([own.hears("feio"), other.hears("feio")]);
    await bia.client.request("/reports", { table: id, line: 1 });
    assert.equal((await teacher.request<{ count: number }>("/admin/reports")).count, 1);
    await teacher.request(`/admin/tables/${id}/chat/1/hide`, {});
    await other.hears('"hidden":[1]');

    const pending = await challenge(ana.client, bia.nickname);
    const closed = once(own.socket, "close");
    await teacher.request(`/admin/players/${ana.nickname}/ban`, {});
    await Promise.all([closed, other.hears('"status":"over"')]);
    other.socket.close();
    const logIn = () => ApiClient.session(south.url, "/login/card", { code: ana.code });
    await assert.rejects(logIn(), /banned/);
    await teacher.request(`/admin/players/${ana.nickname}/unban`, {});
    await logIn();
    await assert.rejects(accept(pending), /not_found/);
  });

  test("start the class's rated tournament on time, once, and stop it", async (cluster) => {
    const { teacher, id, ana, bia } = await holdClass(cluster, "7B");
    // A machine that is too slow to seat both in time tries again with longer notice.
    let notice = 500;
    const { tournament } = await eventually("two entrants before the start", async () => {
      notice *= 2;
      const startsAt = Date.now() + notice;
      const terms = { game: "velha", format: "swiss", class: id, rated: true, starts_at: startsAt };
      const made = await teacher.request<TournamentState>("/tournaments", terms).catch((error) => {
        assert.match(String(error), /bad_start_time/);
      });
      if (!made) return null;
      const join = `/tournaments/${made.tournament.id}/join`;
      await Promise.all([ana, bia].map(({ client }) => client.request(join, {})));
      return Date.now() < startsAt ? made : null;
    });
    const path = `/tournaments/${tournament.id}`;
    const feed = feedOf(ana.client, cluster.south, `${path}/live`);
    await feed.hears('"status":"running"');
    const { games } = await ana.client.request<{ games: OwnTable[] }>("/me/games");
    assert.deepEqual(
      games.filter((game) => game.tournament === tournament.id).map(({ rated }) => rated),
      [true],
    );
    await teacher.request(`/admin${path}/stop`, {});
    await feed.hears('"results":["stopped","stopped"]');
    feed.socket.close();
  });

  // Last, since nobody can sign up afterwards.
  test("close the club to a guest who is in it", async (cluster) => {
    const { south } = cluster;
    const { teacher, ana } = await holdClass(cluster, "7C");
    const guest = await ApiClient.guest(south.url);
    const feed = feedOf(guest, south, "/me/games/live");
    await feed.hears('"games":[]');
    const closed = once(feed.socket, "close");
    await teacher.request("/admin/club", { access: "members" });
    await closed;
    await assert.rejects(guest.request("/lobby"), /members_only/);
    await assert.rejects(ApiClient.guest(south.url), /members_only/);
    const member = await ApiClient.session(south.url, "/login/card", { code: ana.code });
    await member.request("/lobby");
  });
});

// The sample has all else that an admin's club stores, and transfer.test.ts compares that.
it("transfers challenges and cards with the rest", { timeout: TEST_TIMEOUT_MS }, async (test) => {
  const folder = await makeFolder();
  const { daemon, url } = await createPostgres(folder);
  const sample = SampleClub.all().find(({ name }) => name === "schema-3");
  const old = await Server.start([], { data: sample?.unpack() });
  test.after(async () => {
    await Promise.all([old.dispose(), daemon.stop("SIGQUIT")]);
    rmSync(folder, { recursive: true });
  });
  const logIn = (nickname: string) =>
    ApiClient.session(old.url, "/login", { nickname, password: SAMPLE_PASSWORD });
  const [ana, bia] = await Promise.all([logIn("ana"), logIn("bia"), daemon.start()]);
  await bia.request(`/challenges/${await challenge(ana, "bia")}/accept`, {});
  await challenge(ana, "bia");
  const challenges = await ana.request("/me/challenges");
  const { classes } = await ana.request<{ classes: { id: string }[] }>("/admin/classes");
  const replace = `/admin/classes/${classes[0]?.id}/members/dora/card`;
  const code = (await ana.request<Cards>(replace, {})).cards[0]?.code;
  await old.kill("SIGTERM");

  const done = tabuleiro("transfer", url, "--data", old.data);
  assert.equal(done.status, 0, done.stderr);
  const moved = await Server.start(["--database", url], { quiet: true });
  try {
    assert.deepEqual(await ana.via(moved.url).request("/me/challenges"), challenges);
    const dora = await ApiClient.session(moved.url, "/login/card", { code });
    // Each of these draws the next key of a table that was copied.
    await challenge(dora, "bia");
    await dora.request("/reports", { player: "bia" });
    await ana.via(moved.url).request("/admin/classes?name=7B", {});
  } finally {
    await moved.dispose();
  }
});
