// KILLS sets how many times the server is killed, and SEED chooses the moments.
import assert from "node:assert/strict";
import { cp, rm } from "node:fs/promises";
import { describe, it } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Table } from "../src/api/types";
import { Player } from "./faults/player";
import { seededRandom } from "./faults/random";
import { Trial } from "./faults/trial";

const KILLS = Number(process.env.KILLS ?? 4);
const SEED = process.env.SEED ?? "1";
const LONGEST_LIFE_MS = 500;

describe("kill -9 under load", { timeout: 240_000 + KILLS * 10_000 }, () => {
  it(`loses nothing and counts nothing twice in ${KILLS} kills, with SEED=${SEED}`, async (test) => {
    const trial = await Trial.begin(test, { crowd: { overHttp: 4, overSockets: 4 } });
    const random = seededRandom(SEED);
    for (let kill = 0; kill < KILLS; kill += 1) {
      await pause(random(LONGEST_LIFE_MS));
      await trial.server.restart();
    }
    await trial.verdict();
    const { ledger, setbacks } = trial.crowd;
    assert(setbacks.disconnected > 0);
    test.diagnostic(`${ledger.actions} actions in ${ledger.gameCount} games were audited`);
  });
});

describe("the ledger", { timeout: 240_000 }, () => {
  it("notices a result too many, and games that were lost", async (test) => {
    const { server, crowd } = await Trial.begin(test);
    const earlier = `${server.data}-earlier`;
    test.after(() => rm(earlier, { recursive: true, force: true }));
    await server.kill();
    await cp(server.data, earlier, { recursive: true });
    await server.restart();
    await crowd.playsOn();
    await crowd.finish();
    await crowd.ledger.audit(server.url);

    const member = new Player(server.url, "a0");
    await member.enter("/login");
    const { id } = await member.post<Table>("/tables", { game: "velha", seats: ["me", "bot:0"] });
    await member.post(`/tables/${id}/resign`, { seat: 0 });
    member.leave();
    await assert.rejects(crowd.ledger.audit(server.url), /a0 has another tally/);

    await server.kill();
    await rm(server.data, { recursive: true });
    await cp(earlier, server.data, { recursive: true });
    await server.restart();
    await assert.rejects(crowd.ledger.audit(server.url), /differs from what was acknowledged|404/);
  });
});
