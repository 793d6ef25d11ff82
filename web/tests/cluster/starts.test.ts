import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { it } from "node:test";
import type { Profile } from "../../src/api/types";
import { ApiClient } from "../support/api-client";
import { tabuleiro } from "../support/run";
import { Server } from "../support/server";
import { makeFolder, TEST_TIMEOUT_MS } from "./support/cluster";
import { createPostgres } from "./support/postgres";

it("tables keep their starts in PostgreSQL", { timeout: TEST_TIMEOUT_MS }, async (test) => {
  const folder = await makeFolder();
  const { daemon, url } = await createPostgres(folder);
  const old = await Server.start([]);
  const servers = [old];
  test.after(async () => {
    await Promise.all(servers.map((server) => server.dispose()));
    await daemon.stop("SIGQUIT");
    rmSync(folder, { recursive: true });
  });
  const signUp = (nickname: string) =>
    ApiClient.session(old.url, "/players", { nickname, password: "long enough" });
  const [ana, bia] = [await signUp("ana"), await signUp("bia")];
  const game = "lig4";
  const practice = await ana.createTable({ game, seats: ["me", "bot:1"], log: ["4", "4"] });
  const rated = await ana.createTable({
    game,
    seats: ["me", "open"],
    rated: true,
    opening: "random",
  });
  const { log } = await bia.join(rated.id);

  await old.kill("SIGTERM");
  await daemon.start();
  assert.match(tabuleiro("transfer", url, "--data", old.data).stdout, /^Copied/);
  const moved = await Server.start(["--database", url], { quiet: true });
  servers.push(moved);
  const player = ana.via(moved.url);
  assert.deepEqual((await player.table(practice.id)).log, ["4", "4"]);
  assert.deepEqual((await player.table(rated.id)).log, log);
  await assert.rejects(player.request("/analysis/scores", { game, log }), /no_assistance/);
  for (const { id } of [practice, rated]) await player.request(`/tables/${id}/resign`, { seat: 0 });
  assert.equal((await player.request<Profile>("/players/ana")).tally.losses, 1);
});
