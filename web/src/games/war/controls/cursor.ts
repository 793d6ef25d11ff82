import type { Cell, Side, WarView } from "../view";
import type { Direction } from "./keys";

/** A card of the shop or of one side's hand. */
export interface Spot {
  area: "shop" | "hand";
  index: number;
}

/** Where a player's keys point. On the field, `index` is the slot being placed. */
export type Cursor =
  | { area: "shop"; index: number }
  | { area: "hand"; index: number; purpose: "place" | "sell" | "merge" }
  | { area: "field"; index: number; cell: Cell };

const STEPS: Record<Direction, Cell> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

export function shopCursor(view: WarView, side: Side): Cursor {
  return { area: "shop", index: side === 0 ? 0 : view.offers.length - 1 };
}

export function fieldCursor(view: WarView, side: Side, slot: number): Cursor {
  const cell: Cell = side === 0 ? [0, 0] : [view.columns - 1, view.rows - 1];
  return { area: "field", index: slot, cell };
}

/** Cards wrap from left to right; the field's cursor stops at the edges of the zone. */
export function moved(cursor: Cursor, direction: Direction, view: WarView, side: Side): Cursor {
  const [dx, dy] = STEPS[direction];
  const { zone, hand } = view.players[side];
  if (cursor.area === "field") {
    const [x, y] = cursor.cell;
    return { ...cursor, cell: [clamp(x + dx, ...zone), clamp(y + dy, 0, view.rows - 1)] };
  }
  const count = cursor.area === "shop" ? view.offers.length : hand.length;
  return { ...cursor, index: (cursor.index + dx + count) % count };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
