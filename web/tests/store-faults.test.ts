import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";
import { lockDatabase, startHolder } from "./faults/holder";
import { SIDE_BY_SIDE, Trial } from "./faults/trial";

const DISK_BYTES = 16 * 1024 * 1024;
const MOUNT_DISK = `mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$0" && echo mounted && exec cat`;

/** The store has begun to fail for this cause, and will go on failing until `mend` is run. */
async function survive(trial: Trial, cause: RegExp, mend: () => unknown): Promise<void> {
  await trial.crowd.isRefused();
  await trial.logs(new RegExp(`error the store failed: .*${cause.source}`));
  assert((await trial.gauges.read('tabuleiro_store_failures_total{access="write"}')) > 0);
  const reading = await trial.gauges.ask("/api/v1/players/a0");
  assert.equal(reading.status, 200, reading.body);

  await mend();
  await trial.crowd.playsOn();
  await trial.crowd.whileResting(() => trial.logs(/info the store has stopped failing/));
  await trial.verdict();
}

describe("a store that cannot write", SIDE_BY_SIDE, () => {
  it("refuses moves while another process locks it, and then takes them", async (test) => {
    const trial = await Trial.begin(test);
    const unlock = await lockDatabase(test, trial.server.data);
    await survive(trial, /locked/, unlock);
  });

  it("refuses moves while its disk is full, and then takes them", async (test) => {
    const data = await mkdtemp(join(tmpdir(), "tabuleiro-test-"));
    const unshare = ["--map-root-user", "--mount", "sh", "-c", MOUNT_DISK, data];
    const disk = await startHolder(test, "unshare", ...unshare);
    if (!disk) {
      await rm(data, { recursive: true });
      return test.skip("mount namespaces are not allowed here");
    }
    const through = [
      "nsenter",
      `--target=${disk.pid}`,
      "--user",
      "--mount",
      "--preserve-credentials",
    ];
    const trial = await Trial.begin(test, { data, through });

    const filler = `/proc/${disk.pid}/root${data}/filler`;
    await assert.rejects(writeFile(filler, Buffer.alloc(DISK_BYTES)), { code: "ENOSPC" });
    await survive(trial, /disk is full/, () => rm(filler));
  });

  it("refuses moves at a limit on file size, and then takes them", async (test) => {
    const trial = await Trial.begin(test);
    const limitFiles = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${trial.server.pid}`, `--fsize=${bytes}:`]);
    limitFiles("1");
    await survive(trial, /disk I\/O error/, () => limitFiles("unlimited"));
  });
});
