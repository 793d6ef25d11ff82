import { setTimeout as pause } from "node:timers/promises";
import type { Table } from "../../src/api/types";
import { eventually } from "../support/eventually";
import { Ledger } from "./ledger";
import { Player, Setback, SocketPlayer } from "./player";
import { seededRandom } from "./random";

const RETRY_MS = 25;

/** Whole games, so that the outcome is known without asking the server. */
const SCRIPTS = [
  { cells: "03142", winners: [0] },
  { cells: "031485", winners: [1] },
  { cells: "012435768", winners: [] },
];

interface Pair {
  players: [Player, Player];
  /** How many of its actions have been acknowledged. */
  progress: number;
}

export interface CrowdSize {
  overHttp: number;
  overSockets: number;
}

/**
 * Pairs of players who play rated games as fast as the server answers, and write all that it
 * acknowledges in a ledger. They retry what the API says to retry. Any other refusal, such as the
 * one that follows a lost move, ends the play and is thrown by the next method that waits.
 */
export class Crowd {
  readonly ledger = new Ledger();
  readonly setbacks = { unavailable: 0, disconnected: 0 };
  private state: "playing" | "resting" | "finishing" | "gone" = "playing";
  private failure: unknown;
  private readonly playing: Promise<unknown>;

  private constructor(private readonly pairs: Pair[]) {
    this.playing = Promise.all(pairs.map((pair) => this.playOn(pair))).catch((failure) => {
      this.failure = failure;
    });
  }

  static async gather(serverUrl: string, { overHttp, overSockets }: CrowdSize): Promise<Crowd> {
    const pairs = Array.from({ length: overHttp + overSockets }, (_, number): Pair => {
      const Kind = number < overHttp ? Player : SocketPlayer;
      const players = [new Kind(serverUrl, `a${number}`), new Kind(serverUrl, `b${number}`)];
      return { players: players as [Player, Player], progress: 0 };
    });
    await Promise.all(
      pairs.flatMap(({ players }) => players.map((player) => player.enter("/players"))),
    );
    return new Crowd(pairs);
  }

  /** Waits until every pair has had a whole game's worth of new actions acknowledged. */
  async playsOn(): Promise<void> {
    const goals = this.pairs.map(({ progress }) => progress + 10);
    const hasPlayed = ({ progress }: Pair, number: number) => progress >= (goals[number] ?? 0);
    await this.until("every pair to play on", () => this.pairs.every(hasPlayed));
  }

  async isRefused(): Promise<void> {
    const before = this.setbacks.unavailable;
    await this.until("a refusal", () => this.setbacks.unavailable > before);
  }

  /** Runs `work` while nobody starts a request. */
  async whileResting<Value>(work: () => Promise<Value>): Promise<Value> {
    this.state = "resting";
    try {
      return await work();
    } finally {
      this.state = "playing";
    }
  }

  /** Plays each game to its end, and closes every connection. */
  async finish(): Promise<void> {
    this.state = "finishing";
    await this.playing;
    this.disperse();
    if (this.failure) throw this.failure;
  }

  disperse(): void {
    this.state = "gone";
    for (const player of this.pairs.flatMap(({ players }) => players)) player.leave();
  }

  private async until(what: string, holds: () => boolean): Promise<void> {
    await eventually(what, () => this.failure || holds());
    if (this.failure) throw this.failure;
  }

  private async playOn(pair: Pair): Promise<void> {
    const [host, guest] = pair.players;
    const random = seededRandom(host.nickname);
    while (this.state !== "finishing") {
      const request = { game: "velha", seats: ["me", "open"], rated: true };
      const { id } = await this.insist(() => host.post<Table>("/tables", request));
      await this.insist(() => guest.post(`/tables/${id}/join`, {}));
      this.ledger.begin(id, [host.nickname, guest.nickname]);

      const { cells = "", winners = [] } = SCRIPTS[random(SCRIPTS.length)] ?? {};
      for (const [ply, action] of [...cells].entries()) {
        const move = { seat: ply % 2, n: Math.floor(ply / 2), action };
        await this.insist(() => (move.seat === 0 ? host : guest).act(id, move));
        this.ledger.acknowledge(id, action);
        pair.progress += 1;
      }
      this.ledger.conclude(id, winners);
      for (const player of pair.players) player.leaveTable();
    }
  }

  private async insist<Value>(attempt: () => Promise<Value>): Promise<Value> {
    while (this.state !== "gone") {
      try {
        if (this.state !== "resting") return await attempt();
      } catch (failure) {
        if (!(failure instanceof Setback)) throw failure;
        this.setbacks[failure.kind] += 1;
      }
      await pause(RETRY_MS);
    }
    throw new Error("the crowd has gone");
  }
}
