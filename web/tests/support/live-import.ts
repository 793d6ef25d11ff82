import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Program } from "../velha/program";
import { ApiClient } from "./api-client";
import { eventually } from "./eventually";

/** A stalled test may see the whole import go by, so it tries again with a longer file. */
const LENGTHS = [12_000, 48_000, 192_000];
const HEADER =
  "Id,Name,Nickname,TotalWins,WinsTTT,WinsLig4,WinsReversi,TotalLoses,LosesTTT,LosesLig4,LosesReversi";

/**
 * Plays at the server at `url` in the middle of an import, kills the import, and runs it again.
 * `store` holds the options that name that server's store.
 */
export async function assertImportSharesTheStore(url: string, store: string[], folder: string) {
  const file = join(folder, "school.csv");
  const isStored = async (n: number) => (await fetch(`${url}/api/v1/players/pupil${n}`)).ok;
  const ana = await ApiClient.guest(url, "Ana");
  const bia = await ApiClient.guest(url, "Bia");
  const { id } = await ana.createTable({ game: "lig4", seats: ["me", "open"] });
  await bia.join(id);

  const rows: string[] = [];
  for (const length of LENGTHS) {
    const first = rows.length;
    for (let n = first; n < length; n++) rows.push(`${1000 + n},Ana,pupil${n},1,1,0,0,0,0,0,0`);
    await writeFile(file, [HEADER, ...rows, ""].join("\n"));
    const importer = new Program(["players", "import", ...store, file]);
    try {
      await eventually("the first new row", () => isStored(first));
      await ana.act(id, "4");
      await bia.act(id, "4");
    } finally {
      await importer.kill();
    }
    if (!(await isStored(length - 1))) break;
  }
  assert.equal(await isStored(rows.length - 1), false, "the moves waited for the whole import");

  assert.equal(await new Program(["players", "import", ...store, file]).exited, 0);
  const exporter = new Program(["players", "export", ...store]);
  await exporter.exited;
  assert.deepEqual(exporter.output.match(/^\d+,Ana,pupil.*$/gm), rows);
}
