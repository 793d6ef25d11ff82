import "./cards.css";
import { useLanguage } from "../../../i18n/language";
import { Coin } from "../art/badges";
import { Character } from "../art/Character";
import { Crest } from "../art/Crest";
import { beginDrag, dropTarget, type Target } from "../controls/drag";
import type { Seat } from "../controls/useSeats";
import type { BySide, Kind, WarView } from "../view";
import { peekHandlers } from "./peek";

export function Shop({ view, seats }: { view: WarView; seats: BySide<Seat> }) {
  const t = useLanguage().warBoard;
  return (
    <section class="war-shop" aria-label={t.shop} {...dropTarget({ area: "market" })}>
      {view.offers.map((kind, index) => (
        <Offer
          key={`${view.round} ${index}`}
          kind={kind}
          index={index}
          price={view.figures[kind].price}
          seats={seats}
        />
      ))}
    </section>
  );
}

/** On a shared screen, each side buys with its own half of the card. */
function Offer(props: { kind: Kind; index: number; price: number; seats: BySide<Seat> }) {
  const { kind, index, price, seats } = props;
  const t = useLanguage().warBoard;
  const action = `buy ${index}`;
  const buyers = seats.filter((seat) => seat.isMine);
  const reader = buyers[0] ?? seats[0];
  const side = buyers.length === 1 ? reader.side : null;
  const { isOpen, hover, toggle } = peekHandlers(reader, { area: "shop", index });
  const pointing = seats.filter(({ cursor }) => cursor?.area === "shop" && cursor.index === index);
  const isOutOfReach = buyers.length > 0 && !buyers.some((seat) => mayBuy(seat));

  function mayBuy(seat: Seat) {
    return seat.canAct && seat.legal.includes(action);
  }

  function onDrop(target: Target | null) {
    if (!target || target.area === "market") return;
    const { controls } = seats[target.side];
    if (target.area === "cell") controls.buyOnto(index, target.cell);
    else controls.send(action);
  }

  return (
    <div
      class="war-offer"
      data-open={isOpen}
      data-dimmed={isOutOfReach}
      data-pending={buyers.some(({ sent }) => sent === action)}
      {...hover}
    >
      <Character kind={kind} side={side} />
      <span class="war-offer-name">{t.kinds[kind]}</span>
      <span class="war-price">
        <Coin />
        {price}
      </span>
      <div class="war-buyers">
        {buyers.map((seat) => (
          <button
            key={seat.side}
            type="button"
            data-side={seat.side}
            data-affordable={mayBuy(seat)}
            disabled={!seat.canAct}
            aria-label={t.buy(seat.side, t.kinds[kind], price)}
            onClick={() => seat.controls.send(action)}
            onPointerDown={(event) => seat.canAct && beginDrag(event, { kind, side, onDrop })}
          >
            {buyers.length > 1 && <Crest seat={seat.side} />}
          </button>
        ))}
      </div>
      <button
        type="button"
        class="war-about"
        aria-label={t.about(t.kinds[kind])}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <span aria-hidden="true">i</span>
      </button>
      {pointing.map((seat) => (
        <span key={seat.side} class="war-cursor" data-side={seat.side} />
      ))}
    </div>
  );
}
