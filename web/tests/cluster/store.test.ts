import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";
import { makeFolder } from "./support/cluster";
import { createPostgres } from "./support/postgres";

/** Each program holds hundreds of tests. */
const PROGRAM_TIMEOUT_MS = 600_000;

describe("the C++ tests on PostgreSQL", () => {
  let folder: string;
  let postgres: Awaited<ReturnType<typeof createPostgres>>;
  before(async () => {
    folder = await makeFolder();
    postgres = await createPostgres(folder);
    await postgres.daemon.start();
  });
  after(async () => {
    await postgres?.daemon.stop("SIGQUIT");
    await rm(folder, { recursive: true, force: true });
  });

  const programs = join(dirname(process.env.TABULEIRO ?? ""), "tests");
  const ofFeatures = readdirSync(programs).filter((name) =>
    /^club_(?!study|roster).+_test$/.test(name),
  );
  for (const name of [
    "storage_test",
    "table_test",
    "club_test",
    ...ofFeatures,
    "frontends_web_test",
  ]) {
    it(name, { timeout: PROGRAM_TIMEOUT_MS }, async () => {
      const program = join(programs, name);
      const env = { ...process.env, TABULEIRO_TEST_POSTGRES: postgres.url };
      await promisify(execFile)(program, ["--gtest_brief=1"], { env }).catch((failure) =>
        assert.fail(`${failure.message}\n${failure.stdout}`),
      );
    });
  }
});
