// The table's queues, without a browser: the paths that no grid game takes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as drain } from "node:timers/promises";
import { Refusal } from "../src/api/http";
import type { NumberedAction, Table } from "../src/api/types";
import { Outbox } from "../src/table/session/outbox";
import { Playback } from "../src/table/session/playback";

function tableAt(revision: number, numbers = [0, 0]): Table {
  return { revision, mine: numbers.map((n, seat) => ({ seat, n, legal: [] })) } as unknown as Table;
}

function recordingOutbox() {
  const sent: { entry: NumberedAction; accept(): void; refuse(refusal: Refusal): void }[] = [];
  const refusals: string[] = [];
  const outbox = new Outbox({
    send: (entry) => new Promise((accept, refuse) => sent.push({ entry, accept, refuse })),
    onRefusal: ({ code }) => refusals.push(code),
  });
  return { outbox, sent, refusals };
}

test("a long animation holds back the next table until the board settles it", () => {
  const playback = new Playback(() => "until-settled");
  const battle = tableAt(1);
  playback.add(battle);
  playback.add(tableAt(2));
  playback.catchUp();
  assert.equal(playback.frame.value?.table, battle);

  playback.settle(battle);
  playback.settle(battle);
  assert.equal(playback.frame.value?.previous, battle);
  assert.equal(playback.frame.value?.settled, false);
});

test("catching up skips timed holds", () => {
  const playback = new Playback(() => 60_000);
  for (const revision of [1, 2, 3]) playback.add(tableAt(revision));
  assert.equal(playback.frame.value?.table.revision, 1);
  playback.catchUp();
  playback.stop();
  assert.equal(playback.frame.value?.table.revision, 3);
});

test("a seat's quick actions go in order, and do not hold up another seat", async () => {
  const { outbox, sent } = recordingOutbox();
  const table = tableAt(1, [4, 0]);
  outbox.add(table, 0, "buy");
  outbox.add(table, 0, "sell");
  outbox.add(table, 1, "ready");
  await drain();
  assert.deepEqual(
    sent.map(({ entry }) => entry.action),
    ["buy", "ready"],
  );

  sent[0]?.accept();
  await drain();
  assert.deepEqual(sent[2]?.entry, { seat: 0, n: 5, action: "sell" });
  outbox.acknowledge(tableAt(2, [5, 1]));
  assert.deepEqual(outbox.pending.value, [{ seat: 0, n: 5, action: "sell" }]);
});

test("a refusal drops the rest of that seat's queue only", async () => {
  const { outbox, sent, refusals } = recordingOutbox();
  outbox.add(tableAt(1), 0, "buy");
  outbox.add(tableAt(1), 0, "sell");
  outbox.add(tableAt(1), 1, "ready");
  await drain();
  sent[0]?.refuse(new Refusal("illegal_action"));
  await drain();

  assert.deepEqual(refusals, ["illegal_action"]);
  assert.deepEqual(outbox.pending.value, [{ seat: 1, n: 0, action: "ready" }]);
  assert.equal(sent.length, 2);
});
