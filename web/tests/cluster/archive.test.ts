import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { assertArchiveSurvivesAKill, explore } from "../support/archive";
import { tabuleiro } from "../support/run";
import { Server } from "../support/server";
import { makeFolder, TEST_TIMEOUT_MS } from "./support/cluster";
import { createPostgres } from "./support/postgres";

it("an archive moves to PostgreSQL, and grows there", {
  timeout: TEST_TIMEOUT_MS,
}, async (test) => {
  const folder = await makeFolder();
  const { daemon, url } = await createPostgres(folder);
  let server: Server | undefined;
  test.after(async () => {
    await server?.dispose();
    await daemon.stop("SIGQUIT");
    rmSync(folder, { recursive: true });
  });
  const [data, file] = [join(folder, "old"), join(folder, "velha.txt")];
  writeFileSync(file, "03142\n");
  assert.equal(tabuleiro("archive", "import", "velha", file, "--data", data).status, 0);
  await daemon.start();
  assert.match(tabuleiro("transfer", url, "--data", data).stdout, /^Copied/);

  const store = ["--database", url];
  server = await Server.start(store, { quiet: true });
  assert.match(tabuleiro("archive", "import", "velha", file, ...store).stdout, /^Added 0 games/);
  const { moves } = await explore(server.url, { game: "velha", log: ["0", "3"] });
  assert.deepEqual(moves, [{ action: "1", same: [], games: 1, wins: 1, draws: 0, losses: 0 }]);
  await assertArchiveSurvivesAKill(server.url, store, folder);
});
