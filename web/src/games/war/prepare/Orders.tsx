import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Coin, Star } from "../art/badges";
import { dropTarget } from "../controls/drag";
import type { Seat } from "../controls/useSeats";
import { type Cell, cardOf, slotOn, type WarView } from "../view";
import { nextStepOf } from "./next-step";

/** Ready and, in legends, Merge, beside the one other order that suits the moment. */
export function Orders({ view, seat, isReady }: { view: WarView; seat: Seat; isReady: boolean }) {
  const t = useLanguage().warBoard;
  return (
    <div class="war-orders">
      <Errand view={view} seat={seat} />
      {view.reroll && (
        <button
          type="button"
          class="war-button war-merge"
          data-due={seat.twins.length > 0}
          data-dimmed={view.players[seat.side].merges.length === 0}
          disabled={!seat.canAct}
          onClick={() => seat.controls.mergeSelected()}
        >
          <Star />
          <span>
            {t.commands.merge}
            {seat.twins.length > 0 && <span aria-hidden="true">?</span>}
          </span>
        </button>
      )}
      <button
        type="button"
        class="war-button war-ready"
        data-due={
          ["merge", "trade", "pair", "ready"].includes(nextStepOf(view, seat)) || seat.isWarned
        }
        data-pending={seat.sent === "ready"}
        disabled={!seat.canAct}
        onClick={() => seat.controls.press("ready")}
      >
        {isReady && <Icon name="check" />}
        {t.commands.ready}
        {/* A changed label also keeps the second half of a double tap from answering the warning. */}
        {seat.isWarned && <span aria-hidden="true">?</span>}
      </button>
    </div>
  );
}

/** Recalls or sells the selected piece; with none selected, repeats the last formation. */
function Errand({ view, seat }: { view: WarView; seat: Seat }) {
  const t = useLanguage().warBoard;
  const { controls, selected } = seat;
  const piece = selected === null ? null : seat.hand[selected];
  const formation = seat.canAct ? vacantPosts(view, seat) : [];

  function repeat() {
    for (const [slot, cell] of formation) controls.move(slot, cell);
  }

  if (piece?.cell) {
    return (
      <button
        type="button"
        class="war-button"
        onClick={() => controls.send(`withdraw ${selected}`)}
      >
        {t.withdraw}
      </button>
    );
  }
  if (!piece && formation.length > 0) {
    return (
      <button type="button" class="war-button" title={t.repeatInFull} onClick={repeat}>
        {t.repeat}
      </button>
    );
  }
  return (
    <button
      type="button"
      class="war-button war-sell"
      disabled={!piece}
      onClick={() => controls.send(`sell ${selected}`)}
      {...dropTarget({ area: "market" })}
    >
      {t.commands.sell}
      {piece && (
        <span>
          +{cardOf(view.figures, piece).sale}
          <Coin />
        </span>
      )}
    </button>
  );
}

/** The unplaced pieces whose cells of the last battle are still empty. */
function vacantPosts(view: WarView, { side, hand }: Seat): [slot: number, cell: Cell][] {
  return (view.battle?.pieces ?? [])
    .filter(
      ({ seat, slot, cell }) =>
        seat === side && hand[slot]?.cell === null && slotOn(hand, cell) < 0,
    )
    .map(({ slot, cell }) => [slot, cell]);
}
