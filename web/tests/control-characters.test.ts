import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";

const HOSTILE = "a\u001b[2J\u009b1m\u202e\nforged";

describe("what the program prints", () => {
  const folder = mkdtempSync(join(tmpdir(), "tabuleiro-controls-"));
  after(() => rmSync(folder, { recursive: true }));

  /** Returns standard output, once it is sure that the run quoted `HOSTILE` harmlessly. */
  function assertQuotesSafely(words: string[], input = ""): string {
    const options = { input, cwd: folder, encoding: "utf8", timeout: 120_000 } as const;
    const { stdout, stderr } = spawnSync(process.env.TABULEIRO ?? "", words, options);
    const printed = stdout + stderr;
    assert.match(printed, /\[2J/, JSON.stringify(words));
    assert.doesNotMatch(printed, /(?!\n)\p{Cc}|\p{Bidi_Control}|^forged/mu, JSON.stringify(words));
    return stdout;
  }

  it("has no control character from a record", () => {
    const record = {
      format: "tabuleiro-record",
      version: 1,
      game: "lig4",
      rules_version: 1,
      chance_version: 1,
      options: {},
      seed: "seed",
      seats: [
        { kind: "person", name: "Ana" },
        { kind: "person", name: "Bia" },
      ],
      entries: [{ seat: 0, event: "resignation" }],
      ending: "resignation",
      winners: [1],
    };
    assertQuotesSafely(["show", "lig4"], JSON.stringify({ ...record, game: HOSTILE }));
    assertQuotesSafely(
      ["show", "lig4"],
      JSON.stringify({ ...record, options: { [HOSTILE]: "1" } }),
    );
  });

  it("has none from an argument", () => {
    const arena = ["arena", "velha", "bot:0", "bot:1", "--games", "1"];
    for (const words of [
      [HOSTILE],
      ["show", HOSTILE],
      ["show", "lig4", HOSTILE],
      ["solve", HOSTILE],
      ["engine", HOSTILE],
      ["perft", "velha", HOSTILE],
      [...arena, "--option", HOSTILE],
      [...arena, "--save", `${HOSTILE} games`],
      ["players", "export", "--data", "club", join(HOSTILE, "missing")],
      ["backup", "--data", "club", HOSTILE],
      ["check", "--data", HOSTILE],
    ]) {
      assertQuotesSafely(words);
    }
    const json = assertQuotesSafely([...arena, "--no-save", "--json", "--seed", HOSTILE]);
    assert.equal(JSON.parse(json).seed, HOSTILE);
  });

  it("has none from the name of a roster file", () => {
    const exported = spawnSync(process.env.TABULEIRO ?? "", [
      "players",
      "export",
      "--data",
      folder,
    ]);
    writeFileSync(join(folder, `${HOSTILE}.csv`), `${exported.stdout}short,row\n`);
    assertQuotesSafely(["players", "import", "--data", folder, `${HOSTILE}.csv`]);
  });
});
