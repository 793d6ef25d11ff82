import assert from "node:assert/strict";
import type { PastGamePage, Profile, Table } from "../../src/api/types";
import { ApiClient } from "../support/api-client";

const FIRST_RATING = 1500;
/** How many of a player's ratings a profile shows. */
const LONGEST_HISTORY = 200;

interface Game {
  /** The players' nicknames, by seat. */
  seats: string[];
  actions: string[];
  winners?: number[];
}

/** All that a server has acknowledged of some players' rated Velha games. */
export class Ledger {
  private readonly games = new Map<string, Game>();
  actions = 0;

  begin(id: string, seats: string[]): void {
    this.games.set(id, { seats, actions: [] });
  }

  acknowledge(id: string, action: string): void {
    this.game(id).actions.push(action);
    this.actions += 1;
  }

  conclude(id: string, winners: number[]): void {
    this.game(id).winners = winners;
  }

  get gameCount(): number {
    return this.games.size;
  }

  finishedSoFar(): Ledger {
    const part = new Ledger();
    for (const [id, game] of this.games) if (game.winners) part.games.set(id, game);
    return part;
  }

  /** Throws unless the server has exactly these games, and has counted each of them once. */
  async audit(serverUrl: string): Promise<void> {
    await this.auditGames(serverUrl);
    const nicknames = new Set([...this.games.values()].flatMap(({ seats }) => seats));
    for (const nickname of nicknames) await this.auditPlayer(new ApiClient(serverUrl), nickname);
  }

  /** Throws unless the server has these games, among any others. */
  async auditGames(serverUrl: string): Promise<void> {
    assert(this.games.size > 0, "no game was played");
    const auditor = new ApiClient(serverUrl);
    for (const [id, { actions, winners }] of this.games) {
      const table = await auditor.request<Table>(`/tables/${id}`);
      assert.deepEqual(table.log, actions, `table ${id} differs from what was acknowledged`);
      assert.deepEqual(table.outcome, { winners }, `table ${id} has another outcome`);
    }
  }

  private async auditPlayer(auditor: ApiClient, nickname: string): Promise<void> {
    const path = `/players/${nickname}`;
    const profile = await auditor.request<Profile>(path);
    const { tally, rating, history } = profile.games.velha ?? assert.fail(nickname);
    assert.deepEqual(tally, this.tallyOf(nickname), `${nickname} has another tally`);

    const played = tally.wins + tally.losses + tally.draws;
    assert.equal((await auditor.request<PastGamePage>(`${path}/games`)).total, played);
    assert.equal(history.length, Math.min(played, LONGEST_HISTORY));
    // A rating that moved twice for one game would break this chain. Each link is rounded.
    let before = played > LONGEST_HISTORY ? undefined : FIRST_RATING;
    for (const step of history) {
      const gap = before === undefined ? 0 : step.rating - step.change - before;
      assert(Math.abs(gap) <= 1, `${nickname}'s rating moved by ${gap} outside any game`);
      before = step.rating;
    }
    assert.equal(rating?.value, before);
  }

  private tallyOf(nickname: string): Figures["tally"] {
    const tally = { wins: 0, losses: 0, draws: 0 };
    for (const { seats, winners = [] } of this.games.values()) {
      if (!seats.includes(nickname)) continue;
      if (winners.length === 0) tally.draws += 1;
      else if (winners.includes(seats.indexOf(nickname))) tally.wins += 1;
      else tally.losses += 1;
    }
    return tally;
  }

  private game(id: string): Game {
    const game = this.games.get(id);
    assert(game, `the ledger has no table ${id}`);
    return game;
  }
}
