import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Table } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { restartLater } from "./support/flags";
import { Server } from "./support/server";

function serverTest(name: string, body: (server: Server) => Promise<void>): void {
  it(name, { timeout: 120_000 }, async () => {
    const server = await Server.start();
    try {
      await body(server);
    } finally {
      await server.dispose();
    }
  });
}

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Ana and Bia at a new Lig4 table, with the table's path. */
async function duel(server: Server, settings = {}): Promise<[ApiClient, ApiClient, string]> {
  const ana = await ApiClient.guest(server.url, "Ana");
  const bia = await ApiClient.guest(server.url, "Bia");
  const { id } = await ana.createTable({ game: "lig4", seats: ["me", "open"], ...settings });
  await bia.join(id);
  return [ana, bia, `/tables/${id}`];
}

describe("a real server under contention", () => {
  serverTest("thirty guests racing for one seat leave one owner", async (server) => {
    const host = await ApiClient.guest(server.url);
    const guests = await Promise.all(times(30, (n) => ApiClient.guest(server.url, `Guest ${n}`)));
    const { id } = await host.createTable({ game: "lig4", seats: ["me", "open"] });

    const joins = await Promise.allSettled(guests.map((guest) => guest.join(id)));
    const refusals = joins.flatMap((join) => (join.status === "rejected" ? [join.reason] : []));
    assert.equal(refusals.length, 29);
    for (const refusal of refusals) assert.match(String(refusal), /409 .*table_full/);

    await server.restart();
    const winner = joins.findIndex((join) => join.status === "fulfilled");
    const tables = await Promise.all(guests.map((guest) => guest.table(id)));
    assert.deepEqual(
      tables.map((table) => table.mine.length),
      times(30, (n) => (n === winner ? 1 : 0)),
    );
    assert.equal(tables[0]?.seats[1]?.name, `Guest ${winner}`);
  });

  serverTest("one action sent twenty times at once is applied once", async (server) => {
    const [ana, , path] = await duel(server);
    const action = { seat: 0, n: 0, action: "4" };
    const answers = await Promise.all(
      times(20, () => ana.request<Table>(`${path}/actions`, action)),
    );
    assert.deepEqual(
      answers.map((table) => table.log),
      times(20, () => ["4"]),
    );
    await server.restart();
    assert.deepEqual((await ana.request<Table>(path)).log, ["4"]);
  });

  serverTest("crossing offers of a rematch make one game", async (server) => {
    const [ana, bia, path] = await duel(server);
    await ana.request(`${path}/resign`, { seat: 0 });
    const offers = await Promise.all(
      times(20, (n) =>
        (n % 2 ? bia : ana).request<Table>(`${path}/offer`, { seat: n % 2, kind: "rematch" }),
      ),
    );
    await server.restart();
    const { rematch } = await ana.request<Table>(path);
    assert.deepEqual([...new Set(offers.flatMap((table) => table.rematch ?? []))], [rematch]);
    const next = await ana.request<Table>(`/tables/${rematch}`);
    assert.deepEqual(
      next.seats.map(({ name }) => name),
      ["Bia", "Ana"],
    );
  });

  serverTest("a flag waits through kill -9, and then falls once by itself", async (server) => {
    const [ana, bia, path] = await duel(server, { clock: { turn: 600 } });
    await ana.request(`${path}/actions`, { seat: 0, n: 0, action: "1" });
    await bia.request(`${path}/actions`, { seat: 1, n: 0, action: "2" });
    await restartLater(server, 3_600_000, "down");
    const resumed = await ana.request<Table>(path);
    assert.equal(resumed.ending, null, "the outage was longer than the turn");

    // A long poll only watches, so what ends the game is the server's own look at its deadlines.
    const left = resumed.time?.left_ms[0] ?? assert.fail("no clock is running");
    await restartLater(server, left - 2000, "serving");
    const flagged = await ana.request<Table>(`${path}?after=${resumed.revision}&wait=55`);
    assert.equal(flagged.ending, "timeout");
    assert.deepEqual(flagged.outcome, { winners: [1] });
    assert.equal(flagged.revision, resumed.revision + 1);

    await server.restart();
    assert.deepEqual(await ana.request<Table>(path), flagged);
  });

  serverTest("a record may be far larger than other bodies, but not endless", async (server) => {
    const [ana, , path] = await duel(server);
    await ana.request(`${path}/resign`, { seat: 0 });
    const record = await ana.request<object>(`${path}/record`);
    const padded = (bytes: number) => ({ ...record, comment: "x".repeat(bytes) });
    assert.equal((await ana.request<Table>("/records", padded(1e6))).ending, "resignation");
    await assert.rejects(ana.request("/records", padded(1.1e6)), /413 .*1048576 bytes/);
    await assert.rejects(ana.request("/tables", padded(2e4)), /413 .*16384 bytes/);
  });
});
