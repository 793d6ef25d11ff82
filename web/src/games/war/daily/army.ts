import { type Cell, cardOf, type Hand, type Kind, type Recruit, type WarView } from "../view";

export interface Soldier extends Recruit {
  cell: Cell;
}

const LETTERS: Record<Kind, string> = {
  knight: "K",
  archer: "A",
  orc: "O",
  wizard: "W",
  harpy: "H",
  healer: "M",
  golem: "G",
  spearman: "S",
};

export function kindsOf(view: WarView): Kind[] {
  return Object.keys(view.figures) as Kind[];
}

/** Such as "K24" or "A*04". */
export function notate({ kind, star, cell }: Soldier): string {
  return `${LETTERS[kind]}${star ? "*" : ""}${cell.join("")}`;
}

/** Reads what `notate` wrote, and skips anything else. */
export function readArmy(view: WarView, words: string[]): Soldier[] {
  return words.flatMap((word) => {
    const [, letter, star, x, y] = /^(\w)(\*?)(\d)(\d)$/.exec(word) ?? [];
    const kind = kindsOf(view).find((each) => LETTERS[each] === letter);
    return kind ? [{ kind, star: star === "*", cell: [Number(x), Number(y)] as Cell }] : [];
  });
}

export function armyIn(hand: Hand): Soldier[] {
  return hand.flatMap((piece) => (piece?.cell ? [{ ...piece, cell: piece.cell }] : []));
}

export function soldierOn(army: Soldier[], [x, y]: Cell): Soldier | undefined {
  return army.find(({ cell }) => cell[0] === x && cell[1] === y);
}

export function goldFor(view: WarView, army: Soldier[]): number {
  return army.reduce((gold, soldier) => gold + cardOf(view.figures, soldier).price, 0);
}
