import type { WarCell, WarHand, WarPlayer, WarSide } from "../../api/types";

export type {
  WarBattle as Battle,
  WarCell as Cell,
  WarFighter as Fighter,
  WarFigures as Figures,
  WarHand as Hand,
  WarKind as Kind,
  WarSide as Side,
  WarView,
} from "../../api/types";

export type Holdings = Pick<WarPlayer, "gold" | "trophies" | "hand">;
export type BySide<T> = [blue: T, red: T];

export const SIDES: BySide<WarSide> = [0, 1];

/** The slot whose piece stands on this cell, or -1. */
export function slotOn(hand: WarHand, [x, y]: WarCell): number {
  return hand.findIndex((piece) => piece?.cell?.[0] === x && piece.cell[1] === y);
}

export function countUnplaced(hand: WarHand): number {
  return hand.filter((piece) => piece && !piece.cell).length;
}
