import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it, type TestContext } from "node:test";
import { promisify } from "node:util";
import { SIDE_BY_SIDE, Trial } from "./faults/trial";
import { SampleClub } from "./stored-clubs/sample";
import { tabuleiro } from "./support/run";
import { Server } from "./support/server";

const PAGE_BYTES = 4096;
const USER_VERSION_OFFSET = 60;

async function serve(test: TestContext, data: string): Promise<Server> {
  const server = await Server.start([], { data });
  test.after(() => server.dispose());
  return server;
}

function unpackSample(test: TestContext): string {
  const data = SampleClub.all()[0]?.unpack() ?? assert.fail();
  test.after(() => rmSync(data, { recursive: true, force: true }));
  return data;
}

describe("a club that an earlier version stored", SIDE_BY_SIDE, () => {
  for (const sample of SampleClub.all()) {
    it(`opens whole, replays and plays on: ${sample.name}`, async (test) => {
      const server = await serve(test, sample.unpack());
      await sample.assertServedAt(server.url);
      // Its games have now gone on, which the check must notice.
      await assert.rejects(sample.assertServedAt(server.url), assert.AssertionError);
    });
  }
});

describe("tabuleiro backup", SIDE_BY_SIDE, () => {
  it("copies a store under load, with all that was acknowledged before", async (test) => {
    const { server, crowd } = await Trial.begin(test, { crowd: { overHttp: 2, overSockets: 2 } });
    const copy = `${server.data}-copy`;
    const acknowledged = crowd.ledger.finishedSoFar();
    const words = ["backup", copy, "--data", server.data];
    await promisify(execFile)(process.env.TABULEIRO ?? "", words);
    await crowd.playsOn();
    assert.deepEqual(crowd.setbacks, { unavailable: 0, disconnected: 0 });

    assert.match(tabuleiro("check", "--data", copy).stdout, /is sound/);
    await acknowledged.auditGames((await serve(test, copy)).url);
  });

  it("replaces no store, and makes none up", (test) => {
    const [data, other] = [unpackSample(test), unpackSample(test)];
    assert.match(tabuleiro("backup", other, "--data", data).stderr, /already holds a store/);
    const [missing, copy] = [join(data, "missing"), join(data, "copy")];
    assert.match(tabuleiro("backup", copy, "--data", missing).stderr, /no such file/);
    assert.deepEqual([existsSync(missing), existsSync(copy)], [false, false]);
  });
});

describe("a store that cannot be used", () => {
  const DAMAGED = /is damaged .*restore it from a backup/;
  const spoilers: [string, (bytes: Buffer) => Buffer, RegExp][] = [
    ["emptied", (bytes) => bytes.subarray(0, 0), DAMAGED],
    ["cut in half", (bytes) => bytes.subarray(0, bytes.length / 2), DAMAGED],
    ["short of one byte", (bytes) => bytes.subarray(0, -1), DAMAGED],
    ["without its header", (bytes) => bytes.fill(0, 0, 100), DAMAGED],
    ["with a page overwritten", (bytes) => bytes.fill(7, 9 * PAGE_BYTES, 10 * PAGE_BYTES), DAMAGED],
    [
      "from a newer version",
      (bytes) => bytes.fill(1, USER_VERSION_OFFSET + 2, USER_VERSION_OFFSET + 3),
      /upgrade Tabuleiro/,
    ],
  ];
  for (const [how, spoil, advice] of spoilers) {
    it(`is refused by every command and left untouched: ${how}`, (test) => {
      const data = unpackSample(test);
      const file = join(data, "tabuleiro.db");
      const spoilt = spoil(readFileSync(file));
      writeFileSync(file, spoilt);
      for (const words of [
        ["serve", "--port", "0", "--velha-port", "0"],
        ["players", "list"],
        ["console"],
        ["check"],
        ["backup", join(data, "copy")],
      ]) {
        const run = tabuleiro(...words, "--data", data);
        assert.equal(run.status, 1, words[0]);
        assert.match(run.stderr, advice);
        assert(readFileSync(file).equals(spoilt), `${words[0]} changed the file`);
      }
    });
  }
});
