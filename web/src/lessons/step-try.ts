import { Refusal } from "../api/http";
import { ensureIdentity } from "../api/identity";
import type { LessonFrame, NumberedAction, Table } from "../api/types";
import type { Game, Hold, Step } from "../games/game";
import { Store } from "../state/store";
import { Playback } from "../table/session/playback";
import { sendTry } from "./api";
import { locked, tableAfter } from "./step-table";

/** Long enough to follow each action of a solution that plays by itself. */
const SHOWN_MS = 800;

/** How a try ended, and the table that ends it. */
export interface Verdict {
  kind: "right" | "wrong" | "shown";
  fault: string | null;
  table: Table;
}

/** One try at a step: sends the learner's actions in order, and plays back the answers. */
export class StepTry {
  readonly playback = new Playback((step) => this.holdOf(step));
  readonly pending = new Store<NumberedAction[]>([]);
  readonly refusal = new Store<Refusal | null>(null);
  readonly verdict = new Store<Verdict | null>(null);
  private readonly accepted: string[] = [];
  private newest: Table;

  /** With a `solution`, it plays that and takes no actions. */
  constructor(
    private readonly path: string,
    private readonly game: Game,
    start: Table,
    private readonly solution?: LessonFrame[],
  ) {
    this.newest = solution ? locked(start) : start;
    this.playback.add(this.newest);
    if (solution) this.conclude("shown", null, solution);
  }

  get isSolution(): boolean {
    return this.solution !== undefined;
  }

  act(seat: number, action: string): void {
    if (this.verdict.value) return;
    const waiting = this.pending.value;
    const n = this.accepted.length + waiting.length;
    this.refusal.set(null);
    this.pending.set([...waiting, { seat, n, action }]);
    if (waiting.length === 0) void this.send(action);
  }

  private async send(action: string): Promise<void> {
    try {
      // Progress needs someone to belong to.
      if (this.accepted.length === 0) await ensureIdentity();
      const { ruling, fault, frames } = await sendTry(this.path, [...this.accepted, action]);
      this.accepted.push(action);
      this.endTimedHold();
      if (ruling === "go_on") this.show(frames, true);
      else this.conclude(ruling, fault, frames);
      this.pending.set(ruling === "go_on" ? this.pending.value.slice(1) : []);
    } catch (error) {
      this.refusal.set(Refusal.from(error));
      this.pending.set([]);
    }
    const [next] = this.pending.value;
    if (next) await this.send(next.action);
  }

  /** Whoever has moved has seen enough of the answer before. */
  private endTimedHold(): void {
    const shown = this.playback.frame.value;
    if (typeof shown?.hold === "number") this.playback.settle(shown.table);
  }

  private conclude(kind: Verdict["kind"], fault: string | null, frames: LessonFrame[]): void {
    this.show(frames, false);
    this.verdict.set({ kind, fault, table: this.newest });
  }

  private show(frames: LessonFrame[], mayAct: boolean): void {
    for (const frame of frames) {
      const table = tableAfter(this.newest, frame);
      this.newest = mayAct ? table : locked(table);
      this.playback.add(this.newest);
    }
  }

  private holdOf(step: Step): Hold {
    const hold = this.game.hold(step);
    return this.isSolution && hold !== "until-settled" ? Math.max(hold, SHOWN_MS) : hold;
  }
}
