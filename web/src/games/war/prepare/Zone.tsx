import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Character } from "../art/Character";
import { Crest } from "../art/Crest";
import { beginDrag, dropTarget, pieceLoad } from "../controls/drag";
import type { Seat } from "../controls/useSeats";
import { type Cell, slotOn, type WarView } from "../view";

/** The columns in which one side places its pieces. */
export function Zone({ view, seat }: { view: WarView; seat: Seat }) {
  const t = useLanguage().warBoard;
  const { side } = seat;
  const { zone, ready, live } = view.players[side];
  const [first, last] = zone;
  const width = last - first + 1;
  const cells = Array.from(
    { length: live ? width * view.rows : 0 },
    (_, index): Cell => [first + (index % width), Math.floor(index / width)],
  );
  return (
    <section
      class="war-zone"
      aria-label={t.zoneOf(side)}
      data-side={side}
      data-live={live}
      data-inviting={seat.selected !== null || seat.cursor?.area === "field"}
      style={{ "--first": first, "--width": width }}
    >
      <Crest seat={side} />
      {cells.map((cell) => (
        <Square key={cell.join()} seat={seat} cell={cell} />
      ))}
      {(ready || !live) && (
        <p class="war-zone-state" data-ready={ready}>
          {ready && <Icon name="check" />}
          {ready ? t.isReady : t.preparing}
        </p>
      )}
    </section>
  );
}

function Square({ seat, cell }: { seat: Seat; cell: Cell }) {
  const t = useLanguage().warBoard;
  const { side, controls, cursor, hand, selected } = seat;
  const slot = slotOn(hand, cell);
  const piece = hand[slot];
  const isPointed = cursor?.area === "field" && cursor.cell.join() === cell.join();
  const preview = isPointed && !piece ? hand[cursor.index] : null;

  function lift(event: PointerEvent) {
    if (piece && seat.canAct) beginDrag(event, pieceLoad(controls, slot, piece));
  }

  return (
    <button
      type="button"
      class={piece ? "war-square war-standing" : "war-square"}
      data-side={side}
      data-cell={cell.join()}
      data-kind={piece?.kind}
      data-twin={seat.twins.includes(slot)}
      data-pending={seat.isPending(slot)}
      disabled={!seat.canAct}
      tabIndex={piece || selected !== null ? 0 : -1}
      aria-label={`${t.cell(cell)}, ${piece ? t.piece(piece) : t.empty}`}
      aria-pressed={piece ? selected === slot : undefined}
      onClick={() => controls.tapCell(cell)}
      onPointerDown={lift}
      {...dropTarget({ area: "cell", side, cell })}
    >
      {piece && <Character key={t.piece(piece)} kind={piece.kind} side={side} star={piece.star} />}
      {isPointed && (
        <span class="war-cursor" data-side={side}>
          {preview && <Character kind={preview.kind} side={side} star={preview.star} />}
        </span>
      )}
    </button>
  );
}
