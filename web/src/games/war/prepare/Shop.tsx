import "./cards.css";
import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Coin } from "../art/badges";
import { Character } from "../art/Character";
import { Crest } from "../art/Crest";
import { beginDrag, dropTarget, type Target } from "../controls/drag";
import type { Seat } from "../controls/useSeats";
import { type BySide, cardOf, type Kind, type WarView } from "../view";
import { peekHandlers } from "./peek";

/** The seats that share one row of offers. The first one's offers are shown. */
type Customers = [Seat, ...Seat[]];

/** Where rerolls can part the sides' offers, each side on show has a stall of its own. */
function stallsOf(view: WarView, seats: BySide<Seat>): Customers[] {
  const [blue, red] = seats;
  if (!view.reroll) return [red.isMine && !blue.isMine ? [red, blue] : seats];
  const shown = seats.filter(
    ({ side, isMine }) => isMine || view.players[side].rerolled.length > 0,
  );
  return shown.length > 0 ? shown.map((seat) => [seat]) : [seats];
}

export function Shop({ view, seats }: { view: WarView; seats: BySide<Seat> }) {
  const t = useLanguage().warBoard;
  const stalls = stallsOf(view, seats);
  return (
    <section class="war-shop" aria-label={t.shop} {...dropTarget({ area: "market" })}>
      {stalls.map((customers) => {
        const [reader] = customers;
        const { offers, rerolled } = view.players[reader.side];
        return (
          <div
            key={reader.side}
            class="war-stall"
            data-side={stalls.length > 1 ? reader.side : null}
          >
            {offers.map((kind, index) => (
              <Offer
                key={`${view.round} ${rerolled.length} ${index}`}
                kind={kind}
                index={index}
                price={cardOf(view.figures, { kind }).price}
                customers={customers}
              />
            ))}
            {reader.isMine && <Reroll view={view} seat={reader} />}
          </div>
        );
      })}
    </section>
  );
}

function Reroll({ view, seat }: { view: WarView; seat: Seat }) {
  const t = useLanguage().warBoard;
  if (!view.reroll) return null;
  const { price, most } = view.reroll;
  const left = most - view.players[seat.side].rerolled.length;
  const label = t.reroll(seat.side, price, left);
  return (
    <button
      type="button"
      class="war-button war-reroll"
      data-side={seat.side}
      data-dimmed={!seat.legal.includes("reroll")}
      data-pending={seat.sent === "reroll"}
      disabled={!seat.canAct}
      aria-label={label}
      title={label}
      onClick={() => seat.sent === "reroll" || seat.controls.send("reroll")}
    >
      <Icon name="again" />
      <b>{t.commands.reroll}</b>
      <span>
        <Coin />
        {price}
      </span>
      <small>{"●".repeat(left).padEnd(most, "○")}</small>
    </button>
  );
}

/** Where two sides share a stall, each buys with its own half of the card. */
function Offer(props: { kind: Kind; index: number; price: number; customers: Customers }) {
  const { kind, index, price, customers } = props;
  const t = useLanguage().warBoard;
  const action = `buy ${index}`;
  const buyers = customers.filter((seat) => seat.isMine);
  const [reader] = customers;
  const side = buyers.length === 1 || customers.length === 1 ? reader.side : null;
  const { isOpen, hover, toggle } = peekHandlers(reader, { area: "shop", index });
  const pointing = customers.filter(
    ({ cursor }) => cursor?.area === "shop" && cursor.index === index,
  );
  const isOutOfReach = buyers.length > 0 && !buyers.some((seat) => mayBuy(seat));

  function mayBuy(seat: Seat) {
    return seat.canAct && seat.legal.includes(action);
  }

  /** While a reroll is on its way, this card is no longer what its place would buy. */
  function isServing(seat: Seat) {
    return seat.canAct && seat.sent !== "reroll";
  }

  function onDrop(target: Target | null) {
    if (!target || target.area === "market") return;
    const controls = buyers.find((seat) => seat.side === target.side)?.controls;
    if (target.area === "cell") controls?.buyOnto(index, target.cell);
    else controls?.send(action);
  }

  return (
    <div
      class="war-offer"
      data-open={isOpen}
      data-dimmed={isOutOfReach}
      data-pending={buyers.some(({ sent }) => sent === action || sent === "reroll")}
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
            disabled={!isServing(seat)}
            aria-label={t.buy(seat.side, t.kinds[kind], price)}
            onClick={() => seat.controls.send(action)}
            onPointerDown={(event) => isServing(seat) && beginDrag(event, { kind, side, onDrop })}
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
