import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { tabuleiro } from "./support/run";
import { Server } from "./support/server";

function assertFailsInOneLine(words: string[], status: number, advice: RegExp): void {
  const run = tabuleiro(...words);
  assert.deepEqual([run.status, run.stdout], [status, ""]);
  assert.match(run.stderr, /^tabuleiro: [^\n]+\n$/);
  assert.match(run.stderr, advice);
}

/** The words that choose each command, from the help of `parent` down. */
function commandsBelow(...parent: string[]): string[][] {
  const listing = tabuleiro(...parent, "--help").stdout.split("Subcommands:")[1] ?? "";
  const names = listing.match(/(?<=^ {2})\w+/gm) ?? [];
  return [parent, ...names.flatMap((name) => commandsBelow(...parent, name))];
}

/** What bash offers for the last of `words`. */
function completionsOf(...words: string[]): string {
  const script = `${tabuleiro("describe", "bash").stdout}
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _tabuleiro; echo -n "\${COMPREPLY[*]}"`;
  return spawnSync("bash", ["-uc", script, "-", "tabuleiro", ...words]).stdout.toString();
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

  it("lists puzzles, an object a line, with their solutions", () => {
    const lines = tabuleiro("puzzles", "lig4").stdout.trimEnd().split("\n");
    const puzzles: { log: string[]; solution: string[]; rating: number }[] = lines.map((line) =>
      JSON.parse(line),
    );
    assert.ok(puzzles.length >= 2000);
    for (const { log, solution, rating } of puzzles) {
      assert.match(`${log} ${solution} ${rating}`, /^[1-7](,[1-7])+ [1-7](,[1-7])* \d+$/);
    }
    assertFailsInOneLine(["puzzles", "dino"], 1, /dino has no engine; .* velha, lig4, reversi/);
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

  it("tells its version", () => {
    assert.match(tabuleiro("--version").stdout, /^tabuleiro \d+\.\d+\.\d+\n$/);
  });

  it("gives each command an example, and a place in the manual page", () => {
    const manual = tabuleiro("describe", "man").stdout;
    const commands = commandsBelow();
    assert(commands.some((words) => words.join(" ") === "players import"));
    for (const words of commands) {
      const name = ["tabuleiro", ...words].join(" ");
      assert.match(tabuleiro(...words, "--help").stdout, new RegExp(`^Example: .*${name}`, "m"));
      assert(manual.includes(`.SS ${name}`), name);
    }
  });

  it("completes commands, options and their values in bash", () => {
    assert.equal(completionsOf("s"), "serve show solve");
    assert.equal(completionsOf("players", "i"), "import invite");
    assert.equal(completionsOf("serve", "--lan", "--log"), "--log-level");
    assert.equal(completionsOf("serve", "--log-level", "w"), "warning");
    assert.equal(completionsOf("show", "r"), "reversi");
    assert.equal(completionsOf("show", "reversi", ""), "");
    assert.equal(completionsOf("serve", "--data", ""), "");
  });

  it("refuses NATS without a shared store, and never repeats a password", () => {
    const serve = ["serve", "--port", "0", "--velha-port", "0", "--data", server.data];
    assertFailsInOneLine([...serve, "--nats", "nats://127.0.0.1"], 1, /add --database/);
    const urls = [
      "--database",
      "postgres://127.0.0.1/club",
      "--nats",
      "nats://a:se/cret@127.0.0.1",
    ];
    assertFailsInOneLine([...serve, ...urls], 1, /^(?!.*cret).*percent-encode/);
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
