import assert from "node:assert/strict";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { after, before, describe, it, type TestContext } from "node:test";
import { SampleClub } from "../stored-clubs/sample";
import { ApiClient } from "../support/api-client";
import { freePort } from "../support/free-port";
import { tabuleiro } from "../support/run";
import { ClubNode, makeFolder, TEST_TIMEOUT_MS } from "./support/cluster";
import { createPgBouncer } from "./support/pgbouncer";
import { createPostgres, runSql } from "./support/postgres";

/** Plays a game for two, in which each move goes through the other node. */
async function playAcross(nodes: ClubNode[]): Promise<void> {
  const clients = await Promise.all(nodes.map(({ url }) => ApiClient.guest(url)));
  const [ana, bia] = clients;
  assert(ana && bia);
  const { id } = await ana.createTable({ game: "lig4", seats: ["me", "open"] });
  await bia.join(id);
  const moves = [..."4545454"];
  for (const [index, action] of moves.entries()) {
    const seat = index % 2;
    await clients[seat]?.request(`/tables/${id}/actions`, { seat, n: index >> 1, action });
  }
  const { log, outcome } = await ana.table(id);
  assert.deepEqual([log, outcome?.winners], [moves, [0]]);
}

describe("what --database may lead to", { timeout: TEST_TIMEOUT_MS }, () => {
  let folder: string;
  let postgres: Awaited<ReturnType<typeof createPostgres>>;
  let databasesMade = 0;
  before(async () => {
    folder = await makeFolder();
    postgres = await createPostgres(folder);
    await postgres.daemon.start();
  });
  after(async () => {
    await postgres?.daemon.stop("SIGQUIT");
    await rm(folder, { recursive: true, force: true });
  });

  /** The URL of an empty database behind a new PgBouncer. */
  async function pooled(test: TestContext, pool_mode: string, default_pool_size = 4) {
    const name = `club${databasesMade++}`;
    runSql(postgres.url, `CREATE DATABASE ${name}`);
    const direct = postgres.url.replace(/postgres$/, name);
    const { daemon, url } = await createPgBouncer(folder, direct, { pool_mode, default_pool_size });
    test.after(() => daemon.stop("SIGKILL"));
    await daemon.start();
    return url;
  }

  async function startNode(test: TestContext, url: string): Promise<ClubNode> {
    const node = await ClubNode.create(["--database", url]);
    test.after(() => node.stop("SIGKILL"));
    await node.start();
    return node;
  }

  for (const mode of ["transaction", "session"]) {
    it(`two nodes share a club through PgBouncer in ${mode} mode`, async (test) => {
      const url = await pooled(test, mode);
      await playAcross([await startNode(test, url), await startNode(test, url)]);
    });
  }

  it("a pool's session is left with no setting and no statement", async (test) => {
    const url = await pooled(test, "transaction", 1);
    await playAcross([await startNode(test, url), await startNode(test, url)]);
    const statements = "SELECT name FROM pg_prepared_statements";
    const settings =
      "SELECT name FROM pg_settings WHERE setting <> reset_val AND source = 'session'";
    // PgBouncer itself sets that one for each client.
    assert.equal(runSql(url, `${statements} UNION ${settings}`), "application_name");
  });

  it("a node's settings hold in each of its transactions through a pool", async (test) => {
    const url = await pooled(test, "transaction");
    const node = await startNode(test, url);
    runSql(
      url,
      "ALTER TABLE users ADD CHECK (current_setting('statement_timeout') = '15s'" +
        " AND current_setting('idle_in_transaction_session_timeout') = '10s')",
    );
    await playAcross([node, node]);
  });

  it("a club is transferred and served whole through a pool", async (test) => {
    const url = await pooled(test, "transaction");
    const sample = SampleClub.all().at(-1) ?? assert.fail();
    const data = sample.unpack();
    test.after(() => rm(data, { recursive: true }));
    const done = tabuleiro("transfer", url, "--data", data);
    assert.match(done.stdout, /^Copied \d+ rows/, done.stderr);
    await sample.assertServedAt((await startNode(test, url)).url);
  });

  it("PgBouncer in statement mode is refused by name", async (test) => {
    const url = await pooled(test, "statement");
    await assert.rejects(startNode(test, url), /cannot use postgres:.*statement pooling mode/);
  });

  it("a PostgreSQL that is too old is refused by name", async (test) => {
    const url = new URL(postgres.url);
    const realPort = Number(url.port);
    const posingAsOld = createServer((client) => {
      const server = connect(realPort, "127.0.0.1");
      for (const socket of [client, server]) socket.on("error", () => client.destroy());
      client.pipe(server).on("data", (bytes) => {
        const text = bytes.toString("latin1").replace(/(?<=server_version\0)\d\d/, "12");
        client.write(text, "latin1");
      });
    });
    url.port = String(await freePort());
    await once(posingAsOld.listen(Number(url.port), "127.0.0.1"), "listening");
    test.after(() => posingAsOld.close());
    await assert.rejects(startNode(test, url.href), /PostgreSQL 12, and a club needs 13 or later/);
  });
});
