import { useState } from "preact/hooks";
import type { Table } from "../../../api/types";
import { draftAt, keepDraft } from "../../../daily/drafts";
import { play, type Sound } from "../../../sound";
import { sounds } from "../sounds";
import type { Cell, Recruit, Side, WarView } from "../view";
import { notate, readArmy, type Soldier, soldierOn } from "./army";

/** A piece whose card is open: an offer of the shop, or with a `cell` one on the field. */
export interface Chosen extends Recruit {
  side: Side;
  cell?: Cell;
}

export type Muster = ReturnType<typeof useMuster>;

/** The army that Blue is putting together. It outlives each battle, and a reload. */
export function useMuster({ id, view }: Table<WarView>) {
  const draft = `${id}/army`;
  const [army, setArmy] = useState(() => readArmy(view, draftAt(draft)));
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [isTooMany, setTooMany] = useState(false);
  const most = view.players[0].hand.length;
  const soldierOf = (piece: Chosen | null) => piece?.cell && soldierOn(army, piece.cell);

  function choose(piece: Chosen | null) {
    setChosen(piece);
    setTooMany(false);
  }

  function change(changed: Soldier[], sound: Sound, next: Chosen | null = null) {
    setArmy(changed);
    keepDraft(draft, changed.map(notate));
    play(sound);
    choose(next);
  }

  /** An offer takes the place of whoever is there, and a piece on the field swaps with them. */
  function put(piece: Chosen, cell: Cell) {
    const mover = soldierOf(piece);
    const occupant = soldierOn(army, cell);
    const others = army.filter((each) => each !== mover && each !== occupant);
    if (mover && occupant && mover !== occupant) others.push({ ...occupant, cell: mover.cell });
    if (others.length < most) {
      change([...others, { kind: piece.kind, star: piece.star, cell }], sounds.place);
      return;
    }
    choose(null);
    setTooMany(true);
    play(sounds.refused);
  }

  function remove(piece: Chosen) {
    const leaver = soldierOf(piece);
    change(
      army.filter((each) => each !== leaver),
      sounds.sell,
    );
  }

  function toggleStar(piece: Chosen) {
    const soldier = soldierOf(piece);
    const star = !piece.star;
    const changed = army.map((each) => (each === soldier ? { ...each, star } : each));
    change(changed, star ? sounds.merge : sounds.sell, { ...piece, star });
  }

  return { army, chosen, most, isTooMany, choose, put, remove, toggleStar };
}
