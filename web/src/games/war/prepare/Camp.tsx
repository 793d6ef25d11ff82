import "./camp.css";
import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Character } from "../art/Character";
import { beginDrag, dropTarget, pieceLoad } from "../controls/drag";
import type { Seat } from "../controls/useSeats";
import { twinsOf, type WarView } from "../view";
import { KeyLegend } from "./KeyLegend";
import { Orders } from "./Orders";
import { peekHandlers } from "./peek";

interface CampProps {
  view: WarView;
  seat: Seat;
  /** True during a battle and after the match. */
  isResting: boolean;
}

/** A side's hand and, for those who play it, its buttons and keys. */
export function Camp({ view, seat, isResting }: CampProps) {
  const t = useLanguage().warBoard;
  const { side } = seat;
  const isReady = view.players[side].ready && !isResting;
  return (
    <section
      class="war-camp"
      data-side={side}
      aria-label={t.handOf(side)}
      {...dropTarget({ area: "hand", side })}
    >
      <div class="war-hand">
        {seat.hand.map((_, slot) => (
          <Slot
            key={slot}
            seat={seat}
            slot={slot}
            hasTwin={seat.canAct && twinsOf(view.players[side], slot).length > 0}
          />
        ))}
      </div>
      {seat.isMine && <Orders view={view} seat={seat} isReady={isReady} />}
      {seat.isMine && <KeyLegend side={side} isLegends={view.reroll !== null} />}
      {!view.players[side].live && !isResting && <p class="war-stale">{t.asItBegan}</p>}
    </section>
  );
}

function Slot({ seat, slot, hasTwin }: { seat: Seat; slot: number; hasTwin: boolean }) {
  const t = useLanguage().warBoard;
  const { side, controls, cursor, canAct } = seat;
  const piece = seat.hand[slot];
  const { hover, toggle } = peekHandlers(seat, { area: "hand", index: slot });
  const label = [
    t.slot(slot),
    piece ? t.piece(piece) : t.empty,
    piece?.cell && t.placed,
    hasTwin && t.hasTwin,
  ];

  function lift(event: PointerEvent) {
    if (piece && canAct) beginDrag(event, pieceLoad(controls, slot, piece));
  }

  return (
    <button
      type="button"
      class="war-slot"
      data-kind={piece?.kind}
      data-placed={Boolean(piece?.cell)}
      data-twin={seat.twins.includes(slot)}
      data-pending={seat.isPending(slot)}
      disabled={!piece && !canAct}
      aria-label={label.filter(Boolean).join(", ")}
      aria-pressed={seat.selected === slot || (cursor?.area === "field" && cursor.index === slot)}
      onClick={canAct ? () => controls.tapSlot(slot) : toggle}
      onPointerDown={lift}
      onPointerMove={piece ? hover.onPointerMove : undefined}
      onPointerLeave={hover.onPointerLeave}
      {...dropTarget({ area: "hand", side, slot })}
    >
      {piece && <Character key={t.piece(piece)} kind={piece.kind} side={side} star={piece.star} />}
      {hasTwin && (
        <span class="war-pair">
          <Icon name="up" />
        </span>
      )}
      {piece?.cell && <Icon name="flag" />}
      {cursor?.area === "hand" && cursor.index === slot && (
        <span class="war-cursor" data-side={side}>
          <span>{t.commands[cursor.purpose]}</span>
        </span>
      )}
    </button>
  );
}
