import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { Server } from "./support/server";

function tabuleiro(...words: string[]) {
  return spawnSync(process.env.TABULEIRO ?? "", words, { encoding: "utf8", timeout: 120_000 });
}

function assertFailsInOneLine(words: string[], status: number, advice: RegExp): void {
  const run = tabuleiro(...words);
  assert.deepEqual([run.status, run.stdout], [status, ""]);
  assert.match(run.stderr, /^tabuleiro: [^\n]+\n$/);
  assert.match(run.stderr, advice);
}

describe("the command line", () => {
  let server: Server;
  before(async () => {
    server = await Server.start();
  });
  after(() => server.dispose());

  it("counts the published perft figures", () => {
    assert.equal(tabuleiro("perft", "velha", "9").stdout, "127872\n");
    assert.equal(tabuleiro("perft", "lig4", "9").stdout, "39394572\n");
    assert.equal(tabuleiro("perft", "reversi", "010").stdout, "24571284\n");
  });

  it("exits with 1 on bad input and 2 on bad usage, naming the cause", () => {
    assertFailsInOneLine(["perft", "chess", "1"], 1, /no game "chess"; the games are velha/);
    assertFailsInOneLine(["perft", "velha", "deep"], 2, /"deep" is not a whole number/);
    assertFailsInOneLine(["perft", "velha"], 2, /DEPTH is required/);
    assertFailsInOneLine(["sevre"], 2, /"sevre" is not understood/);
    assertFailsInOneLine(["serve", "--port", "65536"], 2, /from 0 to 65535/);
  });

  it("lists its subcommands when given none", () => {
    const run = tabuleiro();
    assert.equal(run.status, 2);
    assert.match(run.stderr, /perft[\s\S]*serve/);
  });

  it("says what to do about a port in use", () => {
    const words = ["serve", "--port", new URL(server.url).port, "--data", server.data];
    assertFailsInOneLine(words, 1, /already in use.*--port/);
  });

  it("says what to do about a data folder that it cannot write", () => {
    const insideAFile = join(server.data, "tabuleiro.db", "club");
    const words = ["serve", "--port", "0", "--velha-port", "0", "--data", insideAFile];
    assertFailsInOneLine(words, 1, /cannot write to the data folder.*--data/);
  });
});
