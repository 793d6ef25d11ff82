// The page's own reading of `?changes=true`, held against the whole tables of a real server.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after, before, describe, it } from "node:test";
import WebSocket from "ws";
import { amendTable } from "../src/api/table-changes";
import type { GameInfo, LiveMessage, Table } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { Server } from "./support/server";

const TAKEBACK_AT = 2;
const RECONNECT_AT = 4;

function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  }
  return value;
}

/** One socket, and the table that its messages add up to. Amending a table in place would throw. */
class Follower {
  amendments = 0;
  private table: Table | null = null;
  private readonly socket: WebSocket;
  private readonly news = new EventEmitter();

  constructor(url: string, { token }: ApiClient) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    this.socket = new WebSocket(url, { headers });
    this.socket.on("message", (text) => {
      const message: LiveMessage = JSON.parse(String(text));
      if (message.type === "table") this.table = frozen(message.table);
      if (message.type === "table_changes") {
        this.table = frozen(amendTable(this.table ?? assert.fail("no table yet"), message.table));
        this.amendments++;
      }
      this.news.emit("message");
    });
  }

  async reaches(revision: number): Promise<Table> {
    while (!this.table || this.table.revision < revision) await once(this.news, "message");
    return this.table;
  }

  close(): void {
    this.socket.terminate();
  }
}

/** Someone who follows a table both ways at once. */
class Viewer {
  whole: Follower;
  amended: Follower;
  private readonly url: string;

  constructor(
    serverUrl: string,
    private readonly id: string,
    readonly client: ApiClient,
  ) {
    this.url = `${serverUrl.replace("http", "ws")}/api/v1/tables/${id}/live`;
    this.whole = new Follower(this.url, client);
    this.amended = new Follower(`${this.url}?changes=true`, client);
  }

  reconnect(): void {
    this.amended.close();
    this.amended = new Follower(`${this.url}?changes=true`, this.client);
  }

  /** The table as it stands, once both sockets are seen to agree on it. */
  async look(): Promise<Table> {
    const { revision } = await this.client.table(this.id);
    const [whole, amended] = [
      await this.whole.reaches(revision),
      await this.amended.reaches(revision),
    ];
    assert.deepEqual(withoutInstants(amended), withoutInstants(whole));
    assert.deepEqual(targetsOf(amended), targetsOf(whole));
    return whole;
  }
}

/** Two messages leave the server at different moments, so only stopped clocks must agree. */
function withoutInstants(table: Table) {
  if (!table.time) return table;
  const { running, left_ms, no_show_ms } = table.time;
  const time = {
    ...table.time,
    left_ms: left_ms.map((left, seat) => (running.includes(seat) ? typeof left : left)),
    no_show_ms: typeof no_show_ms,
    delay_ms: typeof table.time.delay_ms,
  };
  return { ...table, time };
}

/** In order, which `deepEqual` does not hold an object's keys to. */
function targetsOf({ view }: Table): string[] {
  return Object.keys((view as { targets?: object }).targets ?? {});
}

/** Varies with the step, but opens no box before the takeback, and keeps Medium War short. */
function choose(legal: string[], step: number): string {
  if (legal.includes("wait") && step < TAKEBACK_AT) return "wait";
  if (legal.includes("ready") && step % 5 === 4) return "ready";
  return legal[(step * 7 + 3) % legal.length] ?? assert.fail("no legal action");
}

describe("a table's changes", { timeout: 120_000 }, () => {
  let server: Server;
  before(async () => {
    server = await Server.start();
  });
  after(() => server.dispose());

  for (const game of ["velha", "lig4", "reversi", "dino", "war"]) {
    it(`add up to the whole table for every viewer of ${game}`, async (test) => {
      const spectator = new ApiClient(server.url);
      const { games } = await spectator.request<{ games: GameInfo[] }>("/games");
      const length = games.find(({ id }) => id === game)?.seats ?? assert.fail();
      const players = await Promise.all(Array.from({ length }, () => ApiClient.guest(server.url)));
      const [host = assert.fail(), ...guests] = players;
      const seats = ["me", ...guests.map(() => "open")];
      const { id } = await host.createTable({ game, seats, clock: { turn: 3600 } });
      const path = `/tables/${id}`;
      const viewers: Viewer[] = [];
      test.after(() => {
        for (const { whole, amended } of viewers) for (const each of [whole, amended]) each.close();
      });
      const lookAll = () => Promise.all(viewers.map((viewer) => viewer.look()));
      for (const client of [...players, spectator])
        viewers.push(new Viewer(server.url, id, client));
      await lookAll();
      for (const guest of guests) await guest.join(id);

      let wasTakenBack = false;
      for (let step = 0, tables = await lookAll(); tables[0]?.status === "playing"; step++) {
        const seated = tables.flatMap(({ mine }) => mine);
        const asker = seated.find(({ may_offer }) => may_offer.includes("takeback"));
        if (asker && step >= TAKEBACK_AT && !wasTakenBack) {
          const kind = "takeback";
          const { seat, n } = asker;
          const asked = await players[seat]?.request<Table>(`${path}/offer`, { seat, kind, n });
          for (const seat of asked?.offers[0]?.awaiting ?? []) {
            await lookAll();
            await players[seat]?.request(`${path}/accept`, { seat, kind });
          }
          wasTakenBack = (await host.table(id)).notice?.event === "takeback";
        } else {
          const { seat, n, legal } = seated.find(({ legal }) => legal.length > 0) ?? assert.fail();
          await players[seat]?.request(`${path}/actions`, { seat, n, action: choose(legal, step) });
        }
        if (step === RECONNECT_AT) for (const viewer of viewers) viewer.reconnect();
        tables = await lookAll();
      }

      assert.equal((await host.table(id)).ending, "rules");
      assert.equal(wasTakenBack, game !== "war");
      for (const { whole, amended } of viewers) {
        assert.deepEqual([whole.amendments, amended.amendments > 0], [0, true]);
      }
    });
  }
});
