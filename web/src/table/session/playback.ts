import type { Table } from "../../api/types";
import type { Hold, Step } from "../../games/game";
import { Store } from "../../state/store";

const MOST_QUEUED = 64;

export interface Frame extends Step {
  hold: Hold;
  /** Whether the hold is over. */
  settled: boolean;
}

/** Shows tables one after another, so that moves which arrive together are each seen. */
export class Playback {
  readonly frame = new Store<Frame | null>(null);
  private readonly queue: Table[] = [];
  private timer: number | undefined;

  constructor(private readonly holdOf: (step: Step) => Hold) {}

  add(table: Table): void {
    this.queue.push(table);
    if (this.queue.length > MOST_QUEUED) this.queue.shift();
    if (this.frame.value?.settled !== false) this.showNext();
  }

  /** Ends the hold on `table`; does nothing if another table is on show by now. */
  settle(table: Table): void {
    const frame = this.frame.value;
    if (frame?.table !== table || frame.settled) return;
    clearTimeout(this.timer);
    this.frame.set({ ...frame, settled: true });
    this.showNext();
  }

  /** Moves on to the newest table, stopping only at a hold that the board must end. */
  catchUp(): void {
    while (this.queue.length > 0 && typeof this.frame.value?.hold === "number") {
      this.settle(this.frame.value.table);
    }
  }

  /** Drops whatever is on show or waiting, and shows this step. */
  jumpTo(step: Step): void {
    this.stop();
    this.show(step);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.queue.length = 0;
  }

  private showNext(): void {
    const table = this.queue.shift();
    if (table) this.show({ table, previous: this.frame.value?.table ?? null });
  }

  private show(step: Step): void {
    const { table } = step;
    const hold = this.holdOf(step);
    this.frame.set({ ...step, hold, settled: false });
    if (hold === 0) {
      this.settle(table);
    } else if (hold !== "until-settled") {
      this.timer = setTimeout(() => this.settle(table), hold);
    }
  }
}
