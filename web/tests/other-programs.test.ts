import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { ApiClient } from "./support/api-client";
import { eventually } from "./support/eventually";
import { Server } from "./support/server";
import { Programs } from "./velha/program";

function tabuleiro(command: string, input: string | Buffer) {
  const options = { input, encoding: "utf8", timeout: 120_000 } as const;
  return spawnSync(process.env.TABULEIRO ?? "", command.split(" "), options);
}

/** As with `tabuleiro COMMAND < FILE`. */
function tabuleiroOnFile(command: string, content: Buffer) {
  const folder = mkdtempSync(join(tmpdir(), "tabuleiro-input-"));
  writeFileSync(join(folder, "input"), content);
  const file = openSync(join(folder, "input"), "r");
  const run = spawnSync(process.env.TABULEIRO ?? "", command.split(" "), {
    stdio: [file, "pipe", "pipe"],
    encoding: "utf8",
    timeout: 120_000,
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return run;
}

function scores(output: string): string[] {
  return output.match(/^\S+/gm) ?? [];
}

describe("solve, show and engine", () => {
  const programs = new Programs();
  after(() => programs.killAll());

  it("solves a position a line, in any encoding, and ignores the score after it", () => {
    const lines = "\uFEFF121212 99\r\n\r\n# finished\r\n1212121,x\r\n";
    for (const encoding of ["utf8", "utf16le"] as const) {
      const run = tabuleiroOnFile("solve lig4 --no-book --threads 2", Buffer.from(lines, encoding));
      assert.deepEqual([run.status, scores(run.stdout), run.stderr], [0, ["18", "-18"], ""]);
    }
    assert.equal(
      tabuleiro("solve reversi", `OX${"-".repeat(62)} X;`).stdout.slice(0, 8),
      "-64 pass",
    );
    assert.deepEqual(scores(tabuleiro("solve velha", "\n").stdout), ["0"]);
  });

  it("takes a pipe as UTF-8, and says so of a line that is not", () => {
    assert.deepEqual(scores(tabuleiro("solve lig4", "\uFEFF121212\r\n").stdout), ["18"]);
    const run = tabuleiro("solve lig4", Buffer.from("121212", "utf16le"));
    assert.deepEqual([run.status, run.stdout], [1, "?\n"]);
    assert.match(run.stderr, /line 1: it is not UTF-8/);
  });

  it("solves a spreadsheet's rows, and passes over its empty ones", () => {
    const run = tabuleiro("solve lig4", "4,4,5,5\n,,,\n1212121,-18,,\n");
    assert.deepEqual([scores(run.stdout), run.stderr], [["18", "-18"], ""]);
  });

  it("names a bad line, and keeps the other answers in step", () => {
    const run = tabuleiro("solve velha", "0314\n\n044\n01\n");
    assert.deepEqual([run.status, scores(run.stdout)], [1, ["3", "?", "2"]]);
    assert.match(run.stderr, /line 3: move 3: "4" is not legal there .* example of the form: 4081/);
  });

  it("answers at once, shows progress, and is cancelled by Ctrl-C", async () => {
    const solver = programs.start(["solve", "reversi"]);
    solver.child.stdin.write("e6f4e3f6g5d6e7f5c5\nf5\n");
    await solver.prints(/^-64 /);
    await eventually("progress", () => /^line 2: .* score from/.test(solver.errors));
    solver.child.kill("SIGINT");
    assert.equal(await solver.exited, 1);
    assert.match(solver.errors, /cancelled, with 1 solved\n$/);
  });

  it("draws, describes and converts a game", () => {
    const drawn = tabuleiro("show velha", "0 3 1 4 2").stdout;
    assert.match(drawn, /^ {2}0 1 2 \n0 X X X \n1 O O \. \n[\s\S]*Winner: X\n$/);
    const ggf = tabuleiro("show reversi --as ggf", "1. F5 D6 2. C3").stdout;
    const { log, discs } = JSON.parse(tabuleiro("show reversi --json", ggf).stdout);
    assert.deepEqual({ log, discs }, { log: ["f5", "d6", "c3"], discs: [5, 2] });
    assert.match(tabuleiro("show lig4", "").stderr, /standard input is empty/);
    const refused = tabuleiro("show lig4", "448");
    assert.deepEqual([refused.status, refused.stdout], [1, ""]);
    assert.match(refused.stderr, /move 3: "8" is not a move/);
  });

  it("shows the downloaded record of a game that has no notation", async (context) => {
    const server = await Server.start();
    context.after(() => server.dispose());
    const ana = await ApiClient.guest(server.url, "Ana");
    const { id } = await ana.createTable({ game: "war", seats: ["me", "me"], names: ["", "Bia"] });
    await ana.act(id, "buy 0");
    await ana.request(`/tables/${id}/resign`, { seat: 0 });
    const record = JSON.stringify(await ana.request(`/tables/${id}/record`));
    const shown = tabuleiro("show war", record).stdout;
    assert.match(shown, /^Seat 0 \(Ana\): buy 0\n.*\nWinner: Seat 1 \(Bia\), by resignation\n$/);
    assert.match(tabuleiro("show dino", record).stderr, /a record of war, not of dino/);
  });

  it("ends a GTP search once nobody is left to read its answer", async () => {
    const gtp = programs.start(["engine", "reversi", "--depth", "60"]);
    gtp.child.stdin.write("1 name\n2 genmove b\n");
    await gtp.prints(/^=1 Tabuleiro/);
    gtp.child.stdout.destroy();
    await eventually("the engine to exit", () => gtp.child.exitCode === 0);
  });

  it("tells GTP from NBoard by the first command", async () => {
    const gtp = programs.start(["engine", "reversi", "--level", "1"]);
    gtp.child.stdin.write("1 play b f5\n2 genmove w\n");
    await gtp.prints(/^=1 \n\n=2 (D6|F4|F6)\n\n$/);
    const nboard = tabuleiro("engine reversi", "nboard 2\nset depth 2\nmove F5\ngo\n");
    assert.match(nboard.stdout, /^=== (D6|F4|F6)\//m);
  });
});
