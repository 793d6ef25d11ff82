import { Refusal } from "../api/http";
import type { Table } from "../api/types";
import type { Hold, Step } from "../games/game";
import { Store } from "../state/store";
import { type Frame, Playback } from "../table/session/playback";

const PAUSE_MS = 450;

interface ReplayPorts {
  holdOf(step: Step): Hold;
  /** The table after this many actions. */
  load(moves: number): Promise<Table>;
  onRefusal(refusal: Refusal): void;
}

interface Wish {
  moves: number;
  /** Whether to act out the move that leads there. */
  isActed: boolean;
}

/** Whether the board is acting out a move that lasts until it says so, such as a battle. */
export function isBeingActed(frame: Frame | null): boolean {
  return frame?.hold === "until-settled" && !frame.settled;
}

/** Walks through a finished game, with the steps that the server works out. */
export class Replay {
  /** Its frame is null until a step has been asked for. */
  readonly playback: Playback;
  /** The step last asked for, which may still be on its way; null before the first. */
  readonly position = new Store<number | null>(null);
  readonly isPlaying = new Store(false);
  /** Whether the board must hold still in the middle of acting out a move. */
  readonly isPaused = new Store(false);
  private readonly steps = new Map<number, Table>();
  private wish: Wish | null = null;
  private isLoading = false;
  private end = 0;
  private timer: number | undefined;

  constructor(private readonly ports: ReplayPorts) {
    this.playback = new Playback(ports.holdOf);
    this.playback.frame.subscribe(() => this.carryOn());
  }

  /** Shows the position after this many actions, and ends any autoplay. */
  goTo(moves: number, isActed = false): void {
    this.endAutoplay();
    this.ask({ moves, isActed });
  }

  /** Plays on up to the step `end`; from there, it starts over. */
  play(end: number): void {
    const from = this.position.value ?? end;
    this.end = end;
    this.isPlaying.set(true);
    this.isPaused.set(false);
    if (from >= end && !isBeingActed(this.playback.frame.value)) {
      this.ask({ moves: 0, isActed: false });
    } else {
      this.carryOn(0);
    }
  }

  pause(): void {
    this.endAutoplay();
    this.isPaused.set(true);
  }

  stop(): void {
    this.endAutoplay();
    this.wish = null;
    this.playback.stop();
  }

  private endAutoplay(): void {
    clearTimeout(this.timer);
    this.isPlaying.set(false);
  }

  private carryOn(pauseMs = PAUSE_MS): void {
    const frame = this.playback.frame.value;
    if (!this.isPlaying.value || this.wish || !frame?.settled) return;
    const moves = frame.table.log.length + 1;
    clearTimeout(this.timer);
    if (moves > this.end) this.endAutoplay();
    else this.timer = setTimeout(() => this.ask({ moves, isActed: true }), pauseMs);
  }

  private ask(wish: Wish): void {
    this.wish = wish;
    this.isPaused.set(false);
    this.position.set(wish.moves);
    if (!this.isLoading) void this.fulfil();
  }

  /** One request at a time, so a fast scrub loads only the steps that there is time to show. */
  private async fulfil(): Promise<void> {
    this.isLoading = true;
    try {
      for (let wish = this.wish; wish; wish = this.wish) {
        const previous = wish.isActed && wish.moves > 0 ? await this.stepAt(wish.moves - 1) : null;
        const table = await this.stepAt(wish.moves);
        if (!this.wish) return;
        if (this.wish === wish) this.wish = null;
        // Boards tell a new showing of a move from an old one by the identity of its objects.
        this.playback.jumpTo({ table: JSON.parse(JSON.stringify(table)), previous });
      }
    } catch (error) {
      this.wish = null;
      this.endAutoplay();
      this.position.set(this.playback.frame.value?.table.log.length ?? null);
      this.ports.onRefusal(Refusal.from(error));
    } finally {
      this.isLoading = false;
    }
  }

  private async stepAt(moves: number): Promise<Table> {
    const table = this.steps.get(moves) ?? (await this.ports.load(moves));
    this.steps.set(moves, table);
    return table;
  }
}
