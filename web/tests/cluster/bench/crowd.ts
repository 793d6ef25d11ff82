import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import type { ApiClient } from "../../support/api-client";
import { eventually } from "../../support/eventually";

const DRAWN_GAME = [..."012435768"];
export const MOVES_A_GAME = DRAWN_GAME.length;

export type Pair = [ApiClient, ApiClient];

/**
 * Pairs who play rated games of Velha over sockets, one after another and without a pause.
 * Opponents never share a node if there are two.
 */
export class Crowd {
  /** Those that were acknowledged. */
  moves = 0;
  /** Those whose end both players have seen. */
  games = 0;
  private readonly signal = new EventEmitter();
  private readonly started = once(this.signal, "start");
  private waiting = 0;
  private playing = 0;
  private isOver = false;
  private failure: unknown;

  private constructor(private readonly urls: string[]) {}

  /** Plays each pair's first game to another depth, so that they will not all move in step. */
  static async gather(urls: string[], pairs: Pair[]): Promise<Crowd> {
    const crowd = new Crowd(urls);
    for (const [index, pair] of pairs.entries()) {
      crowd.playing++;
      crowd.keepPlaying(pair, index).then(
        () => crowd.playing--,
        (error) => (crowd.failure ??= error),
      );
    }
    await crowd.reach("every pair to be ready", () => crowd.waiting === pairs.length);
    return crowd;
  }

  start(): void {
    this.signal.emit("start");
  }

  /** Plays the running games out. Throws if anything was ever refused. */
  async finish(): Promise<void> {
    this.isOver = true;
    await this.reach("the last games", () => this.playing === 0);
  }

  private async reach(what: string, condition: () => boolean): Promise<void> {
    await eventually(what, () => this.failure !== undefined || condition());
    assert.ifError(this.failure);
  }

  private async keepPlaying(pair: Pair, index: number): Promise<void> {
    const urlOf = (seat: number) => this.urls[(index + seat) % this.urls.length] ?? assert.fail();
    // A game's steps are making the table, joining it and the moves.
    const firstTimedStep = index % (2 + MOVES_A_GAME);
    const beforeStep = async (step: number) => {
      if (step !== firstTimedStep) return;
      this.waiting++;
      await this.started;
    };
    const seats: ["me", "open"] = ["me", "open"];
    while (!this.isOver) {
      await beforeStep(0);
      const { id } = await pair[0].via(urlOf(0)).createTable({ game: "velha", seats, rated: true });
      const playAs = (seat: 0 | 1) =>
        this.playSeat(`${urlOf(seat)}/api/v1/tables/${id}/live`, pair[seat].token, seat, (move) =>
          beforeStep(2 + move),
        );
      const joinAndPlay = async () => {
        await beforeStep(1);
        await pair[1].via(urlOf(1)).join(id);
        await playAs(1);
      };
      await Promise.all([playAs(0), joinAndPlay()]);
      this.games++;
    }
  }

  private playSeat(
    url: string,
    token: string,
    seat: number,
    beforeMove: (move: number) => Promise<void>,
  ): Promise<void> {
    const headers = { Authorization: `Bearer ${token}` };
    const socket = new WebSocket(url.replace("http", "ws"), { headers });
    let movesMade = 0;
    return new Promise<void>((resolve, reject) => {
      socket.on("error", reject).on("close", () => reject(new Error("a socket was closed")));
      socket.on("message", async (data) => {
        const { type, error, table } = JSON.parse(String(data));
        const move = 2 * movesMade + seat;
        if (error) reject(new Error(String(data)));
        else if (type === "reply") this.moves++;
        else if (table?.status === "over") resolve();
        else if (table?.status === "playing" && table.log.length === move) {
          const n = movesMade++;
          await beforeMove(move);
          socket.send(JSON.stringify({ type: "action", id: n, seat, n, action: DRAWN_GAME[move] }));
        }
      });
    }).finally(() => socket.close());
  }
}
