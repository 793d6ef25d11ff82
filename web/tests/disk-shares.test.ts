// What the store's file really grows by, beside the shares that are counted for it.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, it, type TestContext } from "node:test";
import { longRecord, untilRefused } from "./faults/visitor";
import { RawClient } from "./support/raw-client";
import { Server } from "./support/server";

// A share refills in an hour, so an hour gives twice what can be taken at once. Uploads and bots may take
// half of it.
const AT_ONCE_FOR_A_USER = 20e6 / 2;
const AT_ONCE_FOR_AN_ADDRESS = 200e6 / 2;

/** The size of a new club's file once `fill` is done with it. */
async function sizeAfter(test: TestContext, fill: (anyone: RawClient) => Promise<void>) {
  const server = await Server.start();
  test.after(() => server.dispose());
  await fill(new RawClient(server.url));
  await server.kill("SIGTERM");
  const { size } = statSync(join(server.data, "tabuleiro.db"));
  test.diagnostic(`${size} bytes`);
  return size;
}

describe("the disk that one visitor can take", { timeout: 240_000 }, () => {
  it("is bounded for a user's uploads", async (test) => {
    const size = await sizeAfter(test, async (anyone) => {
      const guest = await anyone.become("/guests");
      const { refusal } = await untilRefused(guest, "/records", await longRecord(guest));
      assert.equal(refusal, "too_many_requests");
    });
    assert(size < AT_ONCE_FOR_A_USER / 2);
  });

  it("is bounded for the uploads of an address, where others can still play", async (test) => {
    const size = await sizeAfter(test, async (anyone) => {
      const record = await longRecord(await anyone.become("/guests"));
      while ((await untilRefused(await anyone.become("/guests"), "/records", record)).made.length);
      await longRecord(await anyone.become("/guests"));
    });
    assert(size < AT_ONCE_FOR_AN_ADDRESS / 2);
  });

  it("is bounded for a user's tournaments among bots, which then wait", async (test) => {
    const size = await sizeAfter(test, async (anyone) => {
      const host = await anyone.become("/guests");
      const terms = { game: "reversi", format: "round_robin", cycles: 4, pause: 0 };
      const path = `/tournaments/${(await host.call("/tournaments", terms)).tournament.id}`;
      for (let bot = 0; bot < 32; bot++) await host.call(`${path}/bots`, { level: 0 });
      await host.call(`${path}/start`, {});
      let isMoving = true;
      while (isMoving) {
        const { status, pairings } = (await host.call(path)).tournament;
        assert.equal(status, "running");
        const table = `/tables/${pairings[0].table}`;
        const { revision, outcome } = await host.call(table);
        const later = await host.call(`${table}?after=${revision}&wait=${outcome ? 0 : 1}`);
        const bots = { game: "velha", seats: ["bot:0", "bot:0"] };
        const isIdle = !outcome && later.revision === revision;
        isMoving = !isIdle || (await host.send("POST", "/api/v1/tables", bots)).status !== 429;
      }
    });
    assert(size < AT_ONCE_FOR_A_USER / 2);
  });
});
