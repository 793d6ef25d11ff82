import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, it } from "node:test";
import type { GameInfo, Table } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { eventually } from "./support/eventually";
import { EXAMPLES } from "./support/example-bot";
import { Server } from "./support/server";

const BINARY = process.env.TABULEIRO ?? "";
const EXAMPLE = `example=json:python3 -B '${join(EXAMPLES, "arena_bot.py")}'`;

function isRunning(id: string): boolean {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${id}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("the arena", { timeout: 120_000 }, () => {
  let folder: string;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "tabuleiro-arena-"));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  function arena(...words: string[]) {
    return spawnSync(BINARY, ["arena", ...words], { cwd: folder, encoding: "utf8" });
  }

  function resultsOf(...words: string[]) {
    const run = arena(...words, "--json");
    assert.equal(run.status, 0, run.stderr);
    assert.doesNotMatch(run.stderr, /forfeit/);
    return JSON.parse(run.stdout);
  }

  it("plays the example in every game, and a club replays what it saves", async () => {
    const server = await Server.start();
    try {
      const visitor = await ApiClient.guest(server.url);
      for (const { id } of (await visitor.request<{ games: GameInfo[] }>("/games")).games) {
        const { games } = resultsOf(id, EXAMPLE, "bot:1", "--games", "2", "--save", id);
        assert.deepEqual(readdirSync(join(folder, id)), [
          "game-1.json",
          "game-2.json",
          "results.json",
        ]);
        const record = JSON.parse(readFileSync(join(folder, id, "game-2.json"), "utf8"));
        const table = await visitor.request<Table>("/records", record);
        const names = table.seats.map(({ name }) => name);
        const winners = new Set(table.outcome?.winners.map((seat) => names[seat]));
        assert.deepEqual([table.ending, names[0], names[1]], ["rules", "bot:1", "example"]);
        assert.equal(winners.size === 1 ? [...winners][0] : null, games[1].winner);
      }
    } finally {
      await server.dispose();
    }
  });

  it("plays its own GTP engine from both sides", () => {
    const engine = `gtp:'${BINARY}' engine reversi --level 3`;
    const { standings } = resultsOf("reversi", engine, "bot:0", "--games", "4", "--opening", "4");
    assert.deepEqual(
      [standings[0].entrant, standings[0].wins + standings[0].draws + standings[0].losses],
      [engine, 4],
    );
    assert.match(readdirSync(folder).join(), /^arena-reversi-\d{8}-\d{6}$/);
  });

  it("shows progress and causes on standard error, and results on standard output", () => {
    const run = arena(
      "velha",
      "bot:0",
      "broken=json:sh -c 'echo oops >&2; exit 2'",
      "--games",
      "10",
      "--save",
      "out",
    );
    assert.equal(run.status, 0);
    assert.match(
      run.stderr,
      /^Game 2 of 10: broken 0-1 bot:0 by forfeit: broken exited with status 2, saying 'oops'$/m,
    );
    assert.match(run.stdout, /^broken +10 +0 +0 +10 +10 +0\.0%$/m);
    assert.match(
      run.stdout,
      /^bot:0 against broken: 10 of 10, Elo \+inf \(95% interval: \+166 to \+inf\)$/m,
    );
    assert.match(readFileSync(join(folder, "out/game-02.log"), "utf8"), /oops/);
  });

  it("repeats a run from the seed that it printed", () => {
    const words = ["lig4", "bot:0", "bot:1", "bot:2", "--opening", "2", "--no-save"];
    const first = resultsOf(...words);
    assert.equal(first.games.length, 60);
    assert.deepEqual(resultsOf(...words, "--seed", first.seed), first);
    assert.deepEqual(readdirSync(folder), []);
  });

  it("ends a program's endless Medium War turn", () => {
    const dithering = `import json, sys
for line in sys.stdin:
    for own in json.loads(line)["mine"]:
        if own["legal"]:
            print(json.dumps({"action": max(own["legal"], key=lambda a: "srbpw".index(a[0]))}), flush=True)`;
    writeFileSync(join(folder, "dither.py"), dithering);
    assert.equal(
      resultsOf("war", "json:python3 dither.py", "bot:1", "--games", "1").games.length,
      1,
    );
  });

  it("names the cause when it cannot play, and leaves nothing behind", () => {
    const cases: [string[], RegExp][] = [
      [["lig4", "bot:1", "json:./missing"], /cannot start \.\/missing: No such file/],
      [["lig4", "bot:1", "gtp:true"], /true is a GTP engine, so it plays only reversi/],
      [["lig4", "bot:1"], /from 2 to 32 entrants, not 1/],
      [["chess", "bot:1", "bot:2"], /no game "chess"/],
      [["war", "bot:1", "bot:2", "--option", "figures=huge"], /classic/],
      [["velha", "bot:1", "bot:2", "--opening", "9"], /leaves nothing of velha to play/],
      [["velha", "bot:1", "bot:2", "--save", EXAMPLES], /not empty/],
    ];
    for (const [words, cause] of cases) {
      const run = arena(...words);
      assert.deepEqual([run.status, run.stdout], [1, ""]);
      assert.match(run.stderr, cause);
    }
    assert.deepEqual(readdirSync(folder), []);
  });

  for (const signal of ["SIGINT", "SIGKILL"] as const) {
    it(`leaves no program running, nor any child of one, after ${signal}`, async () => {
      // It forfeits the first game, then hangs in the second, deaf to polite signals.
      const script = `[ -e once ] || { touch once; exit; }
        trap '' INT TERM HUP; sleep 60 & echo $$ $! > ids.new; mv ids.new ids; wait`;
      writeFileSync(join(folder, "hang.sh"), script);
      const words = [
        "arena",
        "lig4",
        "json:sh hang.sh",
        "bot:0",
        "--save",
        "out",
        "--move-time",
        "60000",
      ];
      const child = spawn(BINARY, words, { cwd: folder, stdio: "ignore" });
      const exit = once(child, "exit");
      await eventually("the program to start", () => existsSync(join(folder, "ids")));
      const ids = readFileSync(join(folder, "ids"), "utf8").trim().split(" ");
      assert(ids.every(isRunning));

      child.kill(signal);
      const [status] = await exit;
      await eventually("both to end", () => !ids.some(isRunning));
      assert(existsSync(join(folder, "out/game-01.json")));
      if (signal === "SIGINT") {
        assert.equal(status, 1);
        assert.equal(
          JSON.parse(readFileSync(join(folder, "out/results.json"), "utf8")).games.length,
          1,
        );
      }
    });
  }
});
