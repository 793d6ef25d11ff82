import { play } from "../../../sound";
import { Store } from "../../../state/store";
import { sounds } from "../sounds";
import {
  type Cell,
  countUnplaced,
  type Hand,
  type Side,
  slotOn,
  twinsOf,
  type WarView,
} from "../view";
import { type Cursor, fieldCursor, moved, type Spot, shopCursor } from "./cursor";
import { type Command, isDirection } from "./keys";
import { type Gesture, type Order, OrderQueue, type SeatLink } from "./order-queue";

const REFUSAL_SHOWN_MS = 3000;

export type Verb = "buy" | "sell" | "place" | "withdraw" | "reroll" | "merge" | "ready";

export interface ControlState {
  cursor: Cursor | null;
  /** The slot that the cursor last visited. */
  lastSlot: number;
  /** Whether the keys have turned the attribute card on. */
  isCardOn: boolean;
  /** The slot picked up by tap or drag. */
  selected: number | null;
  /** The card that a pointer asked about. */
  peek: Spot | null;
  refused: Verb | null;
  /** Whether Ready has just warned of pieces left in the hand; pressed again, it goes through. */
  isWarned: boolean;
}

const AT_REST: ControlState = {
  cursor: null,
  lastSlot: 0,
  isCardOn: false,
  selected: null,
  peek: null,
  refused: null,
  isWarned: false,
};

/** The piece whose attribute card is open, if any. */
export function inspected(state: ControlState): Spot | null {
  if (state.peek) return state.peek;
  if (state.selected !== null) return { area: "hand", index: state.selected };
  if (!state.isCardOn) return null;
  return state.cursor?.area === "shop" ? state.cursor : { area: "hand", index: state.lastSlot };
}

/** Turns one side's keys, taps and drops into actions. */
export class SeatControls {
  readonly state = new Store(AT_REST);
  private refusalTimer: number | undefined;
  private readonly queue = new OrderQueue({
    onSent: (action) => {
      play(sounds[verbOf(action)]);
      this.change({ refused: null, isWarned: false });
    },
    onRefused: (action) => this.refuse(verbOf(action)),
  });

  constructor(readonly side: Side) {}

  /** Follows the table; `null` while this browser cannot act for the side. */
  connect(link: SeatLink | null): void {
    this.queue.connect(link);
    this.change(link ? {} : { ...AT_REST, peek: this.state.value.peek });
  }

  /** The hand to draw. */
  hand(view: WarView): Hand {
    return this.queue.foresee(view.players[this.side].hand);
  }

  press(command: Command): void {
    this.gesture(["confirm", "ready", "merge"].includes(command), (view, legal) => {
      this.change({ selected: null, peek: null });
      return command === "ready" ? this.ready(view, legal) : this.obey(command, view);
    });
  }

  dismiss(): void {
    this.change(AT_REST);
  }

  peek(spot: Spot | null): void {
    this.change({ peek: spot });
  }

  send(action: string): void {
    this.queue.add(action);
    this.change({ selected: null });
  }

  select(slot: number | null): void {
    this.change({ selected: slot, cursor: null, peek: null, isWarned: false });
  }

  /** Picks a piece up or puts it down; the card of a selected, placed piece calls it back. */
  tapSlot(slot: number): void {
    this.gesture(true, (view) => {
      const { selected } = this.state.value;
      const hand = this.hand(view);
      const isSwitching = slot !== selected && Boolean(hand[slot]);
      this.select(isSwitching ? slot : null);
      return selected === null || isSwitching ? [] : withdrawal(hand, selected);
    });
  }

  /** Picks up the piece on the cell, or else moves the selected piece there. */
  tapCell(cell: Cell): void {
    this.gesture(false, (view) => {
      const { selected } = this.state.value;
      const hand = this.hand(view);
      const occupant = slotOn(hand, cell);
      this.select(occupant >= 0 && occupant !== selected ? occupant : null);
      return selected === null ? [] : move(hand, selected, cell);
    });
  }

  move(slot: number, cell: Cell): void {
    this.gesture(false, (view) => move(this.hand(view), slot, cell));
  }

  dropOnCell(slot: number, cell: Cell): void {
    this.gesture(false, (view) => {
      const hand = this.hand(view);
      return this.mergeOnto(view, slot, slotOn(hand, cell)) ?? move(hand, slot, cell);
    });
  }

  dropOnHand(slot: number, onto = -1): void {
    this.gesture(
      false,
      (view) => this.mergeOnto(view, slot, onto) ?? withdrawal(this.hand(view), slot),
    );
  }

  /** Merges the piece picked up. If that has no twin, picks up one that has, to be confirmed. */
  mergeSelected(): void {
    this.gesture(true, (view) => {
      const { selected } = this.state.value;
      const player = view.players[this.side];
      const proposed = twinsOf(player, selected).length > 0 ? undefined : player.merges[0]?.[0];
      this.select(proposed ?? null);
      return proposed === undefined ? this.mergeWithTwin(view, selected) : [];
    });
  }

  sell(slot: number): void {
    this.gesture(false, (view) => [...withdrawal(this.hand(view), slot), `sell ${slot}`]);
  }

  /** Buys an offer, then places whichever slot the server fills. */
  buyOnto(offer: number, cell: Cell): void {
    this.gesture(true, (view) => {
      const before = this.hand(view);
      const placeIt: Gesture["run"] = (later) => {
        const hand = this.hand(later);
        const slot = hand.findIndex((piece, index) => piece && !before[index]);
        return slot < 0 ? [] : move(hand, slot, cell);
      };
      return [`buy ${offer}`, { needsAnswer: true, run: placeIt }];
    });
  }

  private mergeOnto(view: WarView, slot: number, onto: number): Order[] | null {
    if (!twinsOf(view.players[this.side], slot).includes(onto)) return null;
    // The new piece stays on the field if either of the two was there.
    const hand = this.hand(view);
    return [
      hand[slot]?.cell && !hand[onto]?.cell ? `merge ${slot} ${onto}` : `merge ${onto} ${slot}`,
    ];
  }

  /** Uses up a twin that is still in the hand, if there is one. */
  private mergeWithTwin(view: WarView, slot: number | null): Order[] {
    const twins = twinsOf(view.players[this.side], slot);
    const twin = twins.find((each) => !this.hand(view)[each]?.cell) ?? twins[0];
    const orders = slot !== null && twin !== undefined && this.mergeOnto(view, twin, slot);
    if (!orders) this.refuse("merge");
    return orders || [];
  }

  private ready(view: WarView, legal: string[]): Order[] {
    const leavesPieces = legal.includes("ready") && countUnplaced(this.hand(view)) > 0;
    if (!leavesPieces || this.state.value.isWarned) return ["ready"];
    play(sounds.refused);
    this.change({ refused: null, isWarned: true });
    return [];
  }

  private obey(command: Exclude<Command, "ready">, view: WarView): Order[] {
    const { cursor, isCardOn } = this.state.value;
    if (command === "confirm") return cursor ? this.confirm(cursor, view) : [];
    if (command === "reroll") return ["reroll"];
    const [pair] = view.players[this.side].merges;
    if (command === "card") this.change({ isCardOn: !isCardOn });
    else if (command === "merge" && !pair) this.refuse("merge");
    else if (command === "merge")
      this.point({ area: "hand", index: pair?.[0] ?? 0, purpose: command });
    else if (command === "buy") this.point(shopCursor(view, this.side));
    else if (!isDirection(command)) this.point({ area: "hand", index: 0, purpose: command });
    else if (cursor) this.point(moved(cursor, command, view, this.side));
    return [];
  }

  private confirm(cursor: Cursor, view: WarView): Order[] {
    const { index } = cursor;
    this.change({ cursor: null });
    if (cursor.area === "shop") return [`buy ${index}`];
    if (cursor.area === "field") return [`place ${index} ${cursor.cell.join(" ")}`];
    if (cursor.purpose === "sell") return [`sell ${index}`];
    if (cursor.purpose === "merge") return this.mergeWithTwin(view, index);

    const piece = this.hand(view)[index];
    if (piece?.cell) return [`withdraw ${index}`];
    if (piece) this.point(fieldCursor(view, this.side, index));
    else this.refuse("place");
    return [];
  }

  private point(cursor: Cursor): void {
    const lastSlot = cursor.area === "shop" ? this.state.value.lastSlot : cursor.index;
    this.change({ cursor, lastSlot, isWarned: false });
  }

  private refuse(verb: Verb): void {
    play(sounds.refused);
    this.change({ refused: verb });
    clearTimeout(this.refusalTimer);
    this.refusalTimer = setTimeout(() => this.change({ refused: null }), REFUSAL_SHOWN_MS);
  }

  private gesture(needsAnswer: boolean, run: Gesture["run"]): void {
    this.queue.add({ needsAnswer, run });
    this.change({});
  }

  /** Always notifies, since the queue's orders are drawn too. */
  private change(changes: Partial<ControlState>): void {
    this.state.set({ ...this.state.value, ...changes });
  }
}

export function verbOf(action: string): Verb {
  return action.split(" ")[0] as Verb;
}

function withdrawal(hand: Hand, slot: number): Order[] {
  return hand[slot]?.cell ? [`withdraw ${slot}`] : [];
}

function move(hand: Hand, slot: number, cell: Cell): Order[] {
  if (slotOn(hand, cell) >= 0) return [];
  return [...withdrawal(hand, slot), `place ${slot} ${cell.join(" ")}`];
}
