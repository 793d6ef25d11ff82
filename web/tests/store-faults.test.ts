import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, statfs, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it, type TestContext } from "node:test";
import { lockDatabase, startHolder } from "./faults/holder";
import { SIDE_BY_SIDE, Trial } from "./faults/trial";
import { eventually } from "./support/eventually";
import { RawClient, verdictOf } from "./support/raw-client";
import { Server } from "./support/server";

const DISK_BYTES = 16 * 1024 * 1024;
const MOUNT_DISK = `mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$0" && echo mounted && exec cat`;

/** A data folder on a disk of its own, and a file that fills it. Skips the test if it cannot. */
async function mountSmallDisk(test: TestContext) {
  const data = await mkdtemp(join(tmpdir(), "tabuleiro-test-"));
  const unshare = ["--map-root-user", "--mount", "sh", "-c", MOUNT_DISK, data];
  const disk = await startHolder(test, "unshare", ...unshare);
  if (!disk) {
    await rm(data, { recursive: true });
    return void test.skip("mount namespaces are not allowed here");
  }
  const through = [
    "nsenter",
    `--target=${disk.pid}`,
    "--user",
    "--mount",
    "--preserve-credentials",
  ];
  return { data, through, filler: `/proc/${disk.pid}/root${data}/filler` };
}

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
    const disk = await mountSmallDisk(test);
    if (!disk) return;
    const { filler, ...launch } = disk;
    const trial = await Trial.begin(test, launch);

    await assert.rejects(writeFile(filler, Buffer.alloc(DISK_BYTES)), { code: "ENOSPC" });
    await survive(trial, /disk is full/, () => rm(filler));
  });

  it("refuses uploads and games among bots first, when its disk runs low", async (test) => {
    const disk = await mountSmallDisk(test);
    if (!disk) return;
    const { filler, ...launch } = disk;
    const server = await Server.start([], { ...launch, quiet: true });
    test.after(() => server.dispose());
    const guest = await new RawClient(server.url).become("/guests");
    const playOne = async () => {
      const { id } = await guest.call("/tables", { game: "velha", seats: ["me", "me"] });
      await guest.call(`/tables/${id}/actions`, { seat: 0, n: 0, action: "4" });
      await guest.call(`/tables/${id}/resign`, { seat: 1 });
      return guest.call(`/tables/${id}/record`);
    };
    const record = await playOne();
    const bulkMeets = async (verdict: string) => {
      const bots = { game: "velha", seats: ["bot:0", "bot:0"] };
      await eventually(
        verdict,
        async () => verdictOf(await guest.send("POST", "/api/v1/tables", bots)) === verdict,
      );
      assert.equal(verdictOf(await guest.send("POST", "/api/v1/records", record)), verdict);
    };

    const { bavail, bsize } = await statfs(join(filler, ".."));
    await writeFile(filler, Buffer.alloc(bavail * bsize - Math.floor(DISK_BYTES / 11)));
    await eventually("the warning", () => server.log.some((line) => line.includes("nearly full")));
    await bulkMeets("disk_low");
    await playOne();
    await rm(filler);
    await bulkMeets("ok");
  });

  it("refuses moves at a limit on file size, and then takes them", async (test) => {
    const trial = await Trial.begin(test);
    const limitFiles = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${trial.server.pid}`, `--fsize=${bytes}:`]);
    limitFiles("1");
    await survive(trial, /disk I\/O error/, () => limitFiles("unlimited"));
  });
});
