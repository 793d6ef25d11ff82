import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { SampleClub } from "../stored-clubs/sample";
import { ApiClient } from "../support/api-client";
import { tabuleiro } from "../support/run";
import { Server } from "../support/server";
import { makeFolder, TEST_TIMEOUT_MS } from "./support/cluster";
import { createPostgres } from "./support/postgres";

describe("tabuleiro transfer", { timeout: TEST_TIMEOUT_MS }, () => {
  for (const sample of SampleClub.all()) {
    it(`moves a whole club, once and only while it is closed: ${sample.name}`, async (test) => {
      const folder = await makeFolder();
      const { daemon, url } = await createPostgres(folder);
      const old = await Server.start([], { data: sample.unpack() });
      test.after(async () => {
        await Promise.all([old.dispose(), daemon.stop("SIGQUIT")]);
        rmSync(folder, { recursive: true });
      });
      const transfer = () => tabuleiro("transfer", url, "--data", old.data);
      const stored = () => readFileSync(join(old.data, "tabuleiro.db"));

      assert.match(transfer().stderr, /close the program that is using it/);
      await old.kill("SIGTERM");
      assert.match(transfer().stderr, /cannot use postgres:(?!.*secret).*refused/);
      await daemon.start();
      const before = stored();
      const done = transfer();
      assert.match(done.stdout, /^Copied \d+ rows/, done.stderr);
      assert(stored().equals(before));
      assert.match(transfer().stderr, /already holds a club/);

      const moved = await Server.start(["--database", url], { quiet: true });
      try {
        await sample.assertServedAt(moved.url);
        const form = { nickname: "novato", password: "a new password" };
        const newcomer = await ApiClient.session(moved.url, "/players", form);
        await newcomer.createTable({ game: "velha", seats: ["me", "open"] });
        await newcomer.request("/tournaments", { game: "velha", format: "swiss" });
      } finally {
        await moved.dispose();
      }
    });
  }
});
