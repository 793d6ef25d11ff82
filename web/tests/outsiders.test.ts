// A members' club tells an outsider nothing, through any route or port.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { after, before, describe, it } from "node:test";
import type WebSocket from "ws";
import { ATTEMPTS } from "./authority/attempts";
import { OLGA, Scene } from "./authority/scene";
import { makeAdmin } from "./support/admin";
import { eventually } from "./support/eventually";
import { RawClient, readReply, verdictOf } from "./support/raw-client";
import { Server } from "./support/server";

/** What describes the program, and the ways in. */
const LEFT_OPEN = [
  "GET /api/v1",
  "GET /api/v1/club",
  "GET /api/v1/me",
  "GET /healthz",
  "GET /metrics",
  "GET /velha.xsd",
  "POST /api/v1/claim",
  "POST /api/v1/claim/check",
  "POST /api/v1/login",
  "POST /api/v1/login/card",
  "POST /api/v1/logout",
  "POST /api/v1/setup/check",
];

async function lastErrorOf(socket: WebSocket): Promise<string | undefined> {
  let code: string | undefined;
  socket.on("message", (data) => {
    code ??= JSON.parse(String(data)).error?.code;
  });
  await once(socket, "close");
  return code;
}

describe("a members' club", { timeout: 120_000 }, () => {
  let server: Server;
  let scene: Scene;
  let stranger: RawClient;
  let guest: RawClient;
  let head: RawClient;

  before(async () => {
    server = await Server.start();
    stranger = new RawClient(server.url);
    scene = await Scene.set(server);
    guest = await stranger.become("/guests");
    head = await stranger.become("/players", { nickname: "diretora", password: "correct horse" });
    await makeAdmin(server, "diretora");
  });
  after(() => server.dispose());

  const xmlClient = () => connect(server.velhaPort, "127.0.0.1");

  it("ends what outsiders had open when it closes, and nothing of its members'", async () => {
    const table = `/api/v1/tables/${scene.ids.public}`;
    const sockets = [
      stranger.socket(`${table}/live`),
      stranger.socket("/api/v1/lobby/live"),
      stranger.socket(`/api/v1/tournaments/${scene.ids.tournament}/live`),
      guest.socket("/api/v1/me/games/live"),
    ];
    const members = head.socket(`${table}/live`);
    const endings = sockets.map(lastErrorOf);
    await Promise.all([...sockets, members].map((socket) => once(socket, "message")));
    const { revision } = await stranger.call(`/tables/${scene.ids.public}`);
    const poll = stranger.send("GET", `${table}?after=${revision}`);
    const xmlEnding = text(xmlClient());
    await eventually("the XML table", async () => (await head.call("/velha/xml-tables")).tables[0]);

    await head.call("/admin/club", { access: "members" });
    await scene.callers.opponent.call(`/tables/${scene.ids.public}/resign`, { seat: 1 });
    assert.deepEqual(new Set(await Promise.all(endings)), new Set(["members_only"]));
    assert.equal(verdictOf(await poll), "members_only");
    assert.doesNotMatch(await xmlEnding, /jogue/);
    assert.equal(members.readyState, members.OPEN);
    members.terminate();
  });

  it("refuses strangers and guests on every route but the ways in, after a restart too", async () => {
    await server.restart();
    const seen = await scene.snapshot();
    const answered = new Set<string>();
    for (const route of (await stranger.call("")).routes) {
      const [method = "", pattern = ""] = route.split(" ");
      for (const { parameters, query, body } of ATTEMPTS[route] ?? assert.fail(route)) {
        const path = pattern.replace(/\{(\w+)\}/g, (_: string, name: string) => {
          const value = parameters?.[name] ?? "";
          return scene.ids[value] ?? value;
        });
        const target = query ? `${path}?${query}` : path;
        // Logging out would make a stranger of the guest.
        for (const caller of path.endsWith("/logout") ? [stranger] : [stranger, guest]) {
          const reply = path.endsWith("/live")
            ? await readReply((await once(caller.socket(target), "unexpected-response"))[1])
            : await caller.send(method, target, body);
          if (verdictOf(reply) !== "members_only") answered.add(route);
          assert(!reply.body.includes(OLGA.nickname), `${route}: ${reply.body}`);
        }
      }
    }
    assert.deepEqual([...answered].sort(), [...LEFT_OPEN].sort());
    assert.deepEqual(await scene.snapshot(), seen);
  });

  it("serves its members and their bots, who cannot make guests", async () => {
    const member = await stranger.become("/login", OLGA);
    for (const caller of [member, scene.callers.bot]) await caller.call("/lobby");
    assert.equal(verdictOf(await member.send("POST", "/api/v1/guests", {})), "members_only");
  });

  it("takes XML clients only once an admin allows that port", async () => {
    assert.equal(await text(xmlClient()), "");
    await head.call("/admin/club", { xml_port: true });
    const clients = [xmlClient(), xmlClient()];
    const [told] = await Promise.race(clients.map((client) => once(client, "data")));
    assert.match(String(told), /JogoDaVelha/);
    for (const client of clients) client.destroy();
  });
});
