import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Exploration } from "../../src/api/types";
import { Program } from "../velha/program";
import { ApiClient } from "./api-client";
import { eventually } from "./eventually";

/** A stalled test may see the whole import go by, so it tries again with a longer file. */
const LENGTHS = [8_000, 32_000, 128_000];

export function explore(url: string, question: object): Promise<Exploration> {
  return new ApiClient(url).request("/analysis/explore", question);
}

/** Different openings of Lig4, all in the middle column first and too short to be over. */
function lig4List(length: number): string {
  const opening = (n: number) => [...n.toString(7).padStart(5, "0").slice(-5)].map((c) => +c + 1);
  return Array.from({ length }, (_, n) => `4${opening(n).join("")}\n`).join("");
}

/**
 * Plays at the server at `url` in the middle of an import, kills the import, and runs it again.
 * `store` holds the options that name that server's store.
 */
export async function assertArchiveSurvivesAKill(url: string, store: string[], folder: string) {
  const file = join(folder, "lig4.txt");
  const words = ["archive", "import", "lig4", file, ...store];
  const ask = (...log: string[]) => explore(url, { game: "lig4", source: "archive", log });
  const count = async (...log: string[]) =>
    (await ask(...log)).moves.reduce((sum, { games }) => sum + games, 0);
  const ana = await ApiClient.guest(url, "Ana");
  const { id } = await ana.createTable({ game: "lig4", seats: ["me", "me"] });

  let length = 0;
  for (const longer of LENGTHS) {
    const before = length;
    length = longer;
    await writeFile(file, lig4List(length));
    const importer = new Program(words);
    try {
      await eventually("the first new game", async () => (await count()) > before);
      await ana.act(id, "4");
    } finally {
      await importer.kill();
    }
    if ((await count()) < length) break;
  }
  const stored = (await ask()).source_games;
  assert(stored < length, "the move waited for the whole import");
  assert.deepEqual([await count(), await count("4")], [stored, stored]);

  assert.equal(
    await new Program(words).result(),
    `Added ${length - stored} games; ${stored} already in the archive; 0 skipped`,
  );
  assert.deepEqual([await count(), await count("4")], [length, length]);
}
