import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const BINARY = process.env.TABULEIRO ?? "";

export interface ArenaResults {
  standings: { name: string; wins: number; draws: number; losses: number; forfeits: number }[];
  not_run: { name: string; message: string }[];
  repeated_games: number;
  games: {
    number: number;
    names: string[];
    forfeits: { name: string; code: string; message: string; after: number | null }[];
  }[];
}

/** A Python bot that runs `start`, and then `turn` before each of its first legal actions. */
export function pythonBot(start = "", turn = "pass"): string {
  return `import json, os, sys, time
${start}
for line in sys.stdin:
    for own in [own for own in json.loads(line)["mine"] if own["legal"]][:1]:
        ${turn}
        print(json.dumps({"action": own["legal"][0]}), flush=True)
`;
}

/** A scratch folder in which the program is run, with the system's Python. */
export class Desk {
  readonly folder = mkdtempSync(join(tmpdir(), "tabuleiro-desk-"));
  readonly env: Record<string, string> = { PATH: "/usr/bin:/bin", HOME: this.path("home") };

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, text: string, mode = 0o644): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text, { mode });
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  list(name: string): string[] {
    return readdirSync(this.path(name));
  }

  run(...words: string[]) {
    return spawnSync(BINARY, words, { cwd: this.folder, env: this.env, encoding: "utf8" });
  }

  arena(...words: string[]): ArenaResults {
    const run = this.run("arena", ...words, "--json");
    assert.equal(run.status, 0, run.stderr);
    return JSON.parse(run.stdout);
  }

  dispose(): void {
    rmSync(this.folder, { recursive: true });
  }
}
