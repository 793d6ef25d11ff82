// How a table's link carries actions, with a socket and timers that the test works by hand.
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { setImmediate as drain } from "node:timers/promises";
import { Refusal } from "../src/api/http";
import type { ActionMessage, Table } from "../src/api/types";
import { TableLink } from "../src/table/session/table-link";

const MOVE = { seat: 0, n: 0, action: "4" };
const SECOND_MS = 1000;

function tableAt(revision: number, seats = [0]): Table {
  const mine = seats.map((seat) => ({ seat, n: 0, legal: [] }));
  return { revision, mine, log: [], view: {} } as unknown as Table;
}

class FakeSocket {
  static readonly OPEN = 1;
  static opened: FakeSocket[] = [];
  readonly readyState = FakeSocket.OPEN;
  readonly sent: ActionMessage[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  constructor() {
    FakeSocket.opened.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {}

  says(message: object): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  replies(fields: object): void {
    this.says({ type: "reply", id: this.sent.at(-1)?.id, ...fields });
  }
}

Object.assign(globalThis, { WebSocket: FakeSocket, location: new URL("http://club.test") });

/** A link whose socket has sent `first`, and which has then been given `MOVE`. */
function afterAMove(context: TestContext, first = tableAt(1)) {
  context.mock.timers.enable();
  FakeSocket.opened = [];
  const posts: { answer(table: Table): void; refuse(refusal: Refusal): void }[] = [];
  const tables: Table[] = [];
  const link = new TableLink("id", {
    post: (action) => {
      assert.deepEqual(action, MOVE);
      return new Promise((answer, refuse) => posts.push({ answer, refuse }));
    },
    onTable: (table) => tables.push(table),
    onNews() {},
    onGames() {},
    onChallenges() {},
    onConnection() {},
    onRefusal() {},
  });
  link.open();
  const socket = FakeSocket.opened[0] ?? assert.fail();
  socket.says({ type: "table", table: first });
  const acted = link.act(MOVE).then(
    () => "accepted",
    ({ code }: Refusal) => code,
  );
  const fate = () => Promise.race([acted, drain("unanswered")]);
  const wait = (ms: number) => context.mock.timers.tick(ms);
  return { link, socket, posts, tables, fate, wait };
}

test("an action is accepted once the table after its reply has come", async (context) => {
  const { socket, posts, fate, wait } = afterAMove(context);
  assert.deepEqual(socket.sent, [{ type: "action", id: 1, ...MOVE }]);
  socket.replies({ revision: 2 });
  assert.equal(await fate(), "unanswered");
  socket.says({ type: "table_changes", table: { revision: 2 } });
  assert.equal(await fate(), "accepted");
  wait(SECOND_MS);
  assert.equal(posts.length, 0);
});

test("a repeated action is accepted by its reply alone", async (context) => {
  const { socket, fate } = afterAMove(context);
  socket.replies({ revision: 1 });
  assert.equal(await fate(), "accepted");
});

test("a socket that is silent for a second is overtaken by a POST, and replaced", async (context) => {
  const { socket, posts, tables, fate, wait } = afterAMove(context);
  socket.replies({ revision: 2 });
  wait(SECOND_MS);
  posts[0]?.answer(tableAt(2));
  assert.equal(await fate(), "accepted");
  await drain();
  assert.equal(tables.at(-1)?.revision, 2);
  assert.equal(FakeSocket.opened.length, 2);
});

test("a socket that is only slow still answers, and is kept", async (context) => {
  const { socket, posts, fate, wait } = afterAMove(context);
  wait(SECOND_MS);
  socket.replies({ revision: 2 });
  socket.says({ type: "table_changes", table: { revision: 2 } });
  assert.equal(await fate(), "accepted");
  (posts[0] ?? assert.fail()).answer(tableAt(2));
  await drain();
  assert.equal(FakeSocket.opened.length, 1);
});

test("an action is POSTed at once when its socket drops or is replaced", (context) => {
  const { link, socket, posts } = afterAMove(context);
  socket.onclose?.();
  assert.equal(posts.length, 1);

  link.open();
  FakeSocket.opened[1]?.says({ type: "table", table: tableAt(1) });
  void link.act(MOVE);
  assert.equal(posts.length, 1);
  link.open();
  assert.equal(posts.length, 2);
});

test("a socket that does not hold the seat is not given the action", (context) => {
  const { socket, posts } = afterAMove(context, tableAt(1, []));
  assert.deepEqual([socket.sent.length, posts.length], [0, 1]);
});

test("when the socket's session has ended, the present one decides", async (context) => {
  const { socket, posts, fate } = afterAMove(context);
  socket.replies({ error: { code: "unauthorized", message: "" } });
  assert.equal(await fate(), "unanswered");
  posts[0]?.refuse(new Refusal("not_your_seat"));
  assert.equal(await fate(), "not_your_seat");
});

test("changes amend the socket's last table, not one that a POST brought", async (context) => {
  const { socket, posts, tables } = afterAMove(context, tableAt(1, []));
  posts[0]?.answer({ ...tableAt(3), log: ["4", "5"] });
  await drain();
  socket.says({ type: "table_changes", table: { revision: 2, log: { 0: "4" } } });
  assert.deepEqual(tables.at(-1), { ...tableAt(2, []), log: ["4"] });
});
