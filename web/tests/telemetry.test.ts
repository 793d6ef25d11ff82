import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it, type TestContext } from "node:test";
import type { Table } from "../src/api/types";
import { AS_OPERATOR, samplesOf } from "./faults/gauges";
import { Line } from "./faults/line";
import { httpGet, RawClient, textFrame } from "./faults/raw-client";
import { SIDE_BY_SIDE, Trial } from "./faults/trial";
import { Server } from "./support/server";

const NAME = "[a-zA-Z_][a-zA-Z0-9_]*";
const LABEL = `${NAME}="[^"\\\\\\n]*"`;
const SAMPLE = `(\\{${LABEL}(,${LABEL})*\\})? \\d+(\\.\\d+)?(e[-+]\\d+)?\\n`;
const HEAD = `# HELP (?<name>${NAME}) [^\\n]+\\n# TYPE \\k<name> (counter|gauge|histogram)\\n`;
/** One metric, whole, as Prometheus's text format wants it. */
const METRIC = new RegExp(`${HEAD}(\\k<name>(_bucket|_sum|_count)?${SAMPLE})*`, "gy");
const LOG_LINE = /^\d{4}-\d\d-\d\dT[\d:.]{12}Z (debug|info|warning|error) [ -~]+$/;

async function start(test: TestContext, ...how: Parameters<typeof Server.start>) {
  const server = await Server.start(...how);
  const line = new Line(server.url);
  test.after(() => {
    line.close();
    return server.dispose();
  });
  return { server, line };
}

describe("/metrics", SIDE_BY_SIDE, () => {
  it("is in Prometheus's format and agrees with what was played", async (test) => {
    const { server, crowd, gauges } = await Trial.begin(test);
    await crowd.finish();
    await gauges.reach("tabuleiro_connections", 1);
    await gauges.ask("/api/v1/tables/nowhere");
    const [game] = JSON.parse((await gauges.ask("/api/v1/players/a0/games")).body).items;
    const socket = await RawClient.webSocket(test, server, `/tables/${game.table}/live`);
    await socket.send(textFrame("{}")).hears(/bad_request/);

    const { headers, body } = await gauges.ask("/metrics", AS_OPERATOR);
    assert.equal(headers["content-type"], "text/plain; version=0.0.4; charset=utf-8");
    const metrics = [...body.matchAll(METRIC)];
    assert.equal(metrics.map(([text]) => text).join(""), body);
    assert.equal(new Set(metrics.map(({ groups }) => groups?.name)).size, metrics.length);

    const samples = samplesOf(body);
    const expected = {
      tabuleiro_actions_total: crowd.ledger.actions,
      'tabuleiro_games_ended_total{game="velha"}': crowd.ledger.gameCount,
      'tabuleiro_refusals_total{code="not_found"}': 1,
      'tabuleiro_refusals_total{code="bad_request"}': 1,
      'tabuleiro_store_failures_total{access="write"}': 0,
      tabuleiro_connections: 2,
      tabuleiro_websockets: 1,
    };
    for (const [name, value] of Object.entries(expected))
      assert.equal(samples.get(name), value, name);
    const least = {
      tabuleiro_store_batch_size_sum: crowd.ledger.actions,
      tabuleiro_tables_in_memory: 1,
      process_open_fds: 5,
      process_resident_memory_bytes: 1e6,
    };
    for (const [name, value] of Object.entries(least))
      assert((samples.get(name) ?? 0) >= value, name);
  });

  it("is for nobody until a token is set, and says how to set one", async (test) => {
    const env = { TABULEIRO_METRICS_TOKEN: "" };
    const { line } = await start(test, ["--exempt", "127.0.0.1"], { env });
    for (const question of [{}, { headers: { Authorization: "Bearer " } }]) {
      const { status, body } = await line.ask("/metrics", question);
      assert.equal(status, 401);
      assert.match(body, /TABULEIRO_METRICS_TOKEN/);
    }
  });

  it("needs the operator's token, and nothing else", async (test) => {
    const { line } = await start(test, [], { env: { TABULEIRO_METRICS_TOKEN: "sesame" } });
    const status = async (headers = {}) => (await line.ask("/metrics", { headers })).status;
    assert.equal(await status(), 401);
    assert.equal(await status({ Authorization: "Bearer barley" }), 401);
    assert.equal(
      await status({ Authorization: "Bearer sesame", "X-Forwarded-For": "192.0.2.1" }),
      200,
    );
  });
});

describe("the log", SIDE_BY_SIDE, () => {
  it("holds no secret and nothing that a user wrote, at its most verbose", async (test) => {
    const forgery = "FORGED";
    const secrets = [forgery, "first password", "second password", "operator-token"];
    const env = { TABULEIRO_METRICS_TOKEN: "operator-token" };
    const { server, line } = await start(test, ["--log-level", "debug"], { env });
    const call = async (token: string, path: string, body?: object) => {
      const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
      const answer = await line.ask(`/api/v1${path}`, { body, headers });
      assert.equal(answer.status, 200, `${path}: ${answer.body}`);
      return JSON.parse(answer.body);
    };
    const keep = (secret: string | null | undefined): string => {
      assert(secret);
      secrets.push(secret);
      return secret;
    };

    const account = { nickname: "ana", password: "first password" };
    const guest = keep((await call("", "/guests", { name: forgery })).token);
    keep((await call("", "/players", account)).token);
    keep((await call("", "/login", account)).token);
    const words = ["players", "invite", "ana", "--data", server.data];
    const link = execFileSync(process.env.TABULEIRO ?? "", words, { encoding: "utf8" });
    const claim = { invite: keep(link.trim().split("#")[1]), password: "second password" };
    const ana = keep((await call("", "/claim", claim)).token);
    keep((await call(ana, "/me/bots", { nickname: "robo" })).token);

    const table: Table = await call(ana, "/tables", {
      game: "velha",
      seats: ["me", "open"],
      invite_only: true,
    });
    const path = `/tables/${keep(table.id)}`;
    const url = new URL((await call(ana, `${path}/invite`)).url);
    await line.ask(url.pathname + url.search, { headers: { Cookie: `tabuleiro_token=${guest}` } });
    await call(guest, `${path}/join`, { invite: keep(url.searchParams.get("invite")) });
    await call(ana, `${path}/actions`, { seat: 0, n: 0, action: "4" });
    await call(guest, `${path}/chat`, { text: forgery });
    keep((await call(guest, `${path}/resign`, { seat: 1 })).seed);
    await line.ask("/metrics", { headers: { Authorization: "Bearer operator-token" } });

    await line.ask("/api/v1/login", { body: account });
    await line.ask(`/api/v1/players/%0A${forgery}?%0D${forgery}`);
    const headers = [`X-Forwarded-For: ${forgery}`, `User-Agent: ${forgery}`, "Connection: close"];
    for (const request of [
      httpGet(`/${forgery}`, ...headers),
      `${forgery} / HTTP/1.0\r\n\r\n`,
      `${forgery}\n\n\r\n\r\n`,
    ]) {
      (await RawClient.http(test, server).send(request).hears(/^HTTP/)).close();
    }
    assert.equal(await server.kill("SIGTERM"), 0);

    const log = server.log.join("\n");
    assert.match(log, /debug POST \/api\/v1\/tables\/:id\/join 200 /);
    assert.match(log, /debug POST \/api\/v1\/login 403 /);
    assert.match(log, /info Tabuleiro \S+ is serving at .*info stopped$/s);
    for (const each of server.log) assert.match(each, LOG_LINE);
    assert.deepEqual(
      secrets.filter((secret) => log.includes(secret)),
      [],
    );
  });

  it("is silent about a good run at the level of warnings", async (test) => {
    const { server, line } = await start(test, ["--log-level", "warning"]);
    await line.ask("/healthz");
    assert.equal(await server.kill("SIGTERM"), 0);
    assert.deepEqual(server.log, []);
  });
});
