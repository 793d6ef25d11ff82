import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, it, type TestContext } from "node:test";
import { Line } from "./faults/line";
import { eventually } from "./support/eventually";
import { tabuleiro } from "./support/run";
import { Server } from "./support/server";

const EXEMPT = ["--exempt", "192.0.2.1", "--exempt", "127.0.0.0/8"];
const UPLOADS_OF_A_USER = 60;

async function serve(test: TestContext, ...how: Parameters<typeof Server.start>) {
  const server = await Server.start(...how);
  test.after(() => server.dispose());
  return server;
}

/** The status of the first upload past a user's rate. */
async function uploadTooMany(server: Server, relayed = {}): Promise<number> {
  const line = new Line(server.url);
  const { token } = JSON.parse((await line.ask("/api/v1/guests", { body: {} })).body);
  const headers = { Authorization: `Bearer ${token}`, ...relayed };
  const upload = async () => (await line.ask("/api/v1/records", { body: {}, headers })).status;
  for (let count = 0; count < UPLOADS_OF_A_USER; count++) assert.equal(await upload(), 400);
  return upload().finally(() => line.close());
}

/** Whether an XML client is greeted, and not sent away. It stays connected. */
function isWelcome(test: TestContext, server: Server): Promise<boolean> {
  const client = connect(server.velhaPort, "127.0.0.1");
  test.after(() => client.destroy());
  return Promise.race([
    once(client, "data").then(() => true),
    once(client, "end").then(() => false),
  ]);
}

describe("a caller on the server's own computer", { timeout: 120_000 }, () => {
  it("is held to the rates", async (test) => {
    assert.equal(await uploadTooMany(await serve(test)), 429);
  });

  it("is not when exempt, except in what it relays", async (test) => {
    const server = await serve(test, EXEMPT);
    assert.equal(await uploadTooMany(server), 400);
    assert.equal(await uploadTooMany(server, { Via: "1.1 proxy" }), 429);
  });

  it("has one address's share of connections, unless exempt", async (test) => {
    for (const exempt of [[], EXEMPT]) {
      const options = ["--max-connections-per-address", "1", ...exempt];
      const server = await serve(test, options, { quiet: true });
      assert(await isWelcome(test, server));
      assert.equal(await isWelcome(test, server), exempt === EXEMPT);
    }
  });

  it("is told of a name given to --exempt", () => {
    const ports = ["--port", "0", "--velha-port", "0"];
    const { status, stderr } = tabuleiro("serve", ...ports, "--exempt", "localhost");
    assert.equal(status, 1);
    assert.match(stderr, /--exempt takes an IP address.*"localhost"/);
  });
});

describe("a server on every address of a computer with no network", { timeout: 120_000 }, () => {
  const alone = ["unshare", "--map-root-user", "--net"];
  const skip = spawnSync("unshare", [...alone.slice(1), "true"]).status !== 0;
  for (const options of [["--lan"], ["--host", "0.0.0.0"]]) {
    it(`says so: ${options.join(" ")}`, { skip }, async (test) => {
      const { output } = await serve(test, options, { through: alone });
      await eventually("the greeting", () => output.at(-1)?.includes("Ctrl-C"));
      assert.match(output[1] ?? "", /^Velha XML clients connect to 0\.0\.0\.0:\d+$/);
      assert.match(output[2] ?? "", /^Both ports are open on every address/);
      assert.doesNotMatch(output.join("\n"), /Only this computer/);
    });
  }
});
