import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Profile, Table, Tally } from "../../../src/api/types";
import type { ApiClient } from "../../support/api-client";
import { eventually } from "../../support/eventually";
import type { Cluster } from "./cluster";

const PAIRS = 6;
const RETRY_MS = 50;
const MOST_TRIES = 1200;

interface Member {
  nickname: string;
  client: ApiClient;
  tally: Tally;
}

/** Makes random moves until the game is over. Each reply must hold every earlier move. */
async function playOut(id: string, pair: Member[]): Promise<Table> {
  const acknowledged: string[] = [];
  while (true) {
    const seat = acknowledged.length % 2;
    const { client } = pair[seat] ?? assert.fail();
    const { log, mine } = await client.table(id);
    assert.deepEqual(log, acknowledged);
    const { n, legal } = mine[0] ?? assert.fail();
    const action = legal[randomInt(legal.length)] ?? assert.fail();
    const table = await client.request<Table>(`/tables/${id}/actions`, { seat, n, action });
    acknowledged.push(action);
    assert.deepEqual(table.log, acknowledged);
    if (table.status === "over") return table;
  }
}

/**
 * Pairs of players who play rated games through nginx without a pause. Like any client, they send a
 * request again after a 5xx, and they accept no other refusal.
 */
export class League {
  private readonly members: Member[] = [];
  private readonly finished: Table[] = [];
  private readonly playing: Promise<void>[] = [];
  private isOver = false;
  private failure: unknown;
  /** How many requests had to be sent again. */
  retries = 0;

  private constructor(private readonly cluster: Cluster) {}

  /** Runs `trouble` in the middle of play, and then checks the club's books against its own. */
  static async playThrough(cluster: Cluster, trouble: (league: League) => Promise<void>) {
    const league = new League(cluster);
    try {
      for (let pair = 0; pair < PAIRS; pair++) await league.addPair();
      await league.awaitMoreGames();
      await trouble(league);
      await league.awaitMoreGames();
    } finally {
      league.isOver = true;
      await Promise.all(league.playing);
    }
    assert.ifError(league.failure);
    await league.audit();
  }

  /** Waits for so many games that some of them were played wholly after this call. */
  async awaitMoreGames(): Promise<void> {
    const wanted = this.finished.length + 2 * PAIRS;
    await eventually("more games", () => {
      assert.ifError(this.failure);
      return this.finished.length >= wanted;
    });
  }

  private async addPair(): Promise<void> {
    const pair: Member[] = [];
    for (const node of this.cluster.nodes) {
      const { nickname, client } = await this.cluster.signUp(node);
      const patient = client.via(this.cluster.nginx.url, (url, init) => this.insist(url, init));
      pair.push({ nickname, client: patient, tally: { wins: 0, losses: 0, draws: 0 } });
    }
    this.members.push(...pair);
    this.playing.push(
      this.keepPlaying(pair).catch((error) => {
        this.failure ??= error;
      }),
    );
  }

  private async insist(url: string, init: RequestInit): Promise<Response> {
    for (let tries = 1; ; tries++) {
      const response = await this.cluster.nginx.fetch(url, init);
      if (response.status < 500 || tries === MOST_TRIES) return response;
      this.retries++;
      await pause(RETRY_MS);
    }
  }

  private async keepPlaying(pair: Member[]): Promise<void> {
    const [host, guest] = pair;
    assert(host && guest);
    do {
      const seats: ["me", "open"] = ["me", "open"];
      const { id } = await host.client.createTable({ game: "velha", seats, rated: true });
      await guest.client.join(id);
      const table = await playOut(id, pair);
      const winner = table.outcome?.winners[0];
      for (const [seat, { tally }] of pair.entries()) {
        if (winner === undefined) tally.draws++;
        else tally[winner === seat ? "wins" : "losses"]++;
      }
      this.finished.push(table);
    } while (!this.isOver);
  }

  private async audit(): Promise<void> {
    const { client } = this.members[0] ?? assert.fail();
    for (const { id, log, outcome } of this.finished) {
      const stored = await client.table(id);
      assert.deepEqual([stored.log, stored.outcome], [log, outcome]);
    }
    for (const { nickname, tally } of this.members) {
      const profile = await client.request<Profile>(`/players/${nickname}`);
      assert.deepEqual(profile.tally, tally);
      const games = tally.wins + tally.losses + tally.draws;
      // A profile shows the last 200 changes of rating.
      assert.equal(profile.games.velha?.history.length, Math.min(games, 200));
    }
  }
}
