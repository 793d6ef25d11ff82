import { Refusal } from "../../api/http";
import type { NumberedAction, Table } from "../../api/types";
import { Store } from "../../state/store";

const RETRY_MS = 600;
const MOST_PENDING = 32;

interface OutboxPorts {
  /** Resolves once the action is accepted. */
  send(action: NumberedAction): Promise<void>;
  onRefusal(refusal: Refusal): void;
}

/** Sends each seat's actions in order, repeating one with the same number until it is answered. */
export class Outbox {
  /** The actions that the table on show does not include yet. */
  readonly pending = new Store<NumberedAction[]>([]);
  private readonly lastDelivery = new Map<number, Promise<void>>();

  constructor(private readonly ports: OutboxPorts) {}

  /** Queues an action that was chosen while looking at `shown`. */
  add(shown: Table, seat: number, action: string): void {
    const queued = this.pending.value.filter((entry) => entry.seat === seat);
    const mine = shown.mine.find((entry) => entry.seat === seat);
    if (!mine || queued.length >= MOST_PENDING) return;

    const entry = { seat, n: mine.n + queued.length, action };
    this.pending.set([...this.pending.value, entry]);
    const earlier = this.lastDelivery.get(seat) ?? Promise.resolve();
    const delivery = earlier.then(() => this.deliver(entry));
    this.lastDelivery.set(seat, delivery);
  }

  /** Forgets the actions that `shown` has gone past. */
  acknowledge(shown: Table): void {
    this.keep(({ seat, n }) => shown.mine.some((mine) => mine.seat === seat && mine.n <= n));
  }

  /** Gives up on everything still pending. */
  clear(): void {
    this.pending.set([]);
  }

  private async deliver(entry: NumberedAction): Promise<void> {
    while (this.pending.value.includes(entry)) {
      try {
        return await this.ports.send(entry);
      } catch (error) {
        const refusal = Refusal.from(error);
        if (!refusal.isTemporary) return this.refuse(entry, refusal);
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  private refuse(refused: NumberedAction, refusal: Refusal): void {
    // The seat's later actions were numbered, and chosen, as if this one had been accepted.
    this.keep(({ seat, n }) => seat !== refused.seat || n < refused.n);
    this.ports.onRefusal(refusal);
  }

  private keep(isWanted: (entry: NumberedAction) => boolean): void {
    this.pending.set(this.pending.value.filter(isWanted));
  }
}
