import type {
  WarCard,
  WarCell,
  WarHand,
  WarPiece,
  WarPlayer,
  WarSide,
  WarView,
} from "../../api/types";

export type {
  WarAbility as Ability,
  WarBattle as Battle,
  WarCard as Card,
  WarCell as Cell,
  WarFeat as Feat,
  WarFighter as Fighter,
  WarHand as Hand,
  WarKind as Kind,
  WarSide as Side,
  WarView,
} from "../../api/types";

export type Holdings = Pick<WarPlayer, "gold" | "trophies" | "hand">;
/** A piece, wherever it is. */
export type Recruit = Pick<WarPiece, "kind" | "star">;
export type BySide<T> = [blue: T, red: T];

export const SIDES: BySide<WarSide> = [0, 1];

export function cardOf(figures: WarView["figures"], { kind, star }: Recruit): WarCard {
  const card = star ? figures[kind]?.starred : figures[kind];
  if (!card) throw new Error(`the view has no card for this ${kind}`);
  return card;
}

/** The slots that the server would merge with this one. */
export function twinsOf({ merges }: WarPlayer, slot: number | null): number[] {
  return merges.filter(([kept]) => kept === slot).map(([, twin]) => twin);
}

/** The slot whose piece stands on this cell, or -1. */
export function slotOn(hand: WarHand, [x, y]: WarCell): number {
  return hand.findIndex((piece) => piece?.cell?.[0] === x && piece.cell[1] === y);
}

export function countUnplaced(hand: WarHand): number {
  return hand.filter((piece) => piece && !piece.cell).length;
}
