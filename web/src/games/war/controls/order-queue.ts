import type { Hand, WarView } from "../view";

const MOST_QUEUED = 128;

/** One seat's part of the table on show. */
export interface SeatLink {
  view: WarView;
  legal: string[];
  /** Whether an action is on its way, which makes `view` and `legal` out of date. */
  isSending: boolean;
  act(action: string): void;
}

/** An action to send, or a gesture that turns into further orders. */
export type Order = string | Gesture;

export interface Gesture {
  /** Whether its meaning depends on what the earlier actions do. */
  needsAnswer: boolean;
  run(view: WarView, legal: string[]): Order[];
}

interface OrderListener {
  onSent(action: string): void;
  onRefused(action: string): void;
}

/**
 * Carries out one player's orders in turn. Each action waits for the answer to the one before, so
 * it is judged by the server's own `legal` list, and one mistake never costs the orders after it.
 */
export class OrderQueue {
  private orders: Order[] = [];
  private link: SeatLink | null = null;
  private sending: string | null = null;

  constructor(private readonly listener: OrderListener) {}

  /** Follows the table; `null` drops all orders and takes no more. */
  connect(link: SeatLink | null): void {
    this.link = link;
    if (!link) this.orders = [];
    if (!link?.isSending) this.sending = null;
    this.drain();
  }

  add(order: Order): void {
    if (!this.link || this.orders.length >= MOST_QUEUED) return;
    this.orders.push(order);
    this.drain();
  }

  /** `hand` with its pieces drawn where the unanswered actions will put them. */
  foresee(hand: Hand): Hand {
    const foreseen = [...hand];
    for (const order of [this.sending, ...this.orders]) {
      const [verb, ...numbers] = typeof order === "string" ? order.split(" ") : [];
      const [slot = -1, x = 0, y = 0] = numbers.map(Number);
      const piece = foreseen[slot];
      if (piece && verb === "place") foreseen[slot] = { ...piece, cell: [x, y] };
      if (piece && verb === "withdraw") foreseen[slot] = { ...piece, cell: null };
    }
    return foreseen;
  }

  private drain(): void {
    for (let next = this.orders[0]; next && this.link; next = this.orders[0]) {
      if (this.sending && (typeof next === "string" || next.needsAnswer)) return;
      this.orders.shift();
      if (typeof next === "string") this.send(next, this.link);
      else this.orders.unshift(...next.run(this.link.view, this.link.legal));
    }
  }

  private send(action: string, link: SeatLink): void {
    if (link.legal.includes(action)) {
      this.sending = action;
      link.act(action);
      this.listener.onSent(action);
    } else {
      this.listener.onRefused(action);
    }
  }
}
