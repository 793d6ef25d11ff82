import { Refusal } from "../api/http";
import { ensureIdentity } from "../api/identity";
import type { LessonFrame, NumberedAction, Table } from "../api/types";
import type { Game, Hold, Step } from "../games/game";
import { Store } from "../state/store";
import { Playback } from "../table/session/playback";
import { type Ruling, sendTry } from "./api";
import { locked, tableAfter } from "./step-table";

/** Long enough to follow each action of a solution that plays by itself. */
const SHOWN_MS = 800;

/** How a try ended, and the table that ends it. */
export interface Verdict extends Pick<Ruling, "fault" | "score" | "stars"> {
  kind: "right" | "wrong" | "shown";
  table: Table;
}

/** One try at a step: sends the learner's actions in order, and plays back the answers. */
export class StepTry {
  readonly playback = new Playback((step) => this.holdOf(step));
  readonly pending = new Store<NumberedAction[]>([]);
  readonly refusal = new Store<Refusal | null>(null);
  readonly verdict = new Store<Verdict | null>(null);
  readonly accepted = new Store<string[]>([]);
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
    if (solution) this.conclude("shown", { frames: solution });
  }

  get isSolution(): boolean {
    return this.solution !== undefined;
  }

  act(seat: number, action: string): void {
    if (this.verdict.value) return;
    const waiting = this.pending.value;
    const n = this.accepted.value.length + waiting.length;
    this.refusal.set(null);
    this.pending.set([...waiting, { seat, n, action }]);
    if (waiting.length === 0) void this.send(action);
  }

  /** Goes straight to where an earlier visit's `actions` led, or stays at the start if it cannot. */
  async resume(actions: string[]): Promise<void> {
    if (actions.length === 0) return;
    const start = this.newest;
    this.playback.jumpTo({ table: locked(start), previous: null });
    try {
      await ensureIdentity();
      const now = (await sendTry(this.path, actions)).frames.at(-1);
      if (now) this.newest = tableAfter(start, now);
      this.accepted.set(actions);
    } catch (error) {
      this.refusal.set(Refusal.from(error));
    }
    this.playback.jumpTo({ table: this.newest, previous: null });
  }

  private async send(action: string): Promise<void> {
    try {
      // Progress needs someone to belong to.
      if (this.accepted.value.length === 0) await ensureIdentity();
      const actions = [...this.accepted.value, action];
      const { ruling, ...answer } = await sendTry(this.path, actions);
      this.accepted.set(actions);
      this.endTimedHold();
      if (ruling === "go_on") this.show(answer.frames, true);
      else this.conclude(ruling, answer);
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

  private conclude(kind: Verdict["kind"], { frames, ...marks }: Omit<Ruling, "ruling">): void {
    this.show(frames, false);
    this.verdict.set({ kind, ...marks, table: this.newest });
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
