import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Star } from "../art/badges";
import { Character } from "../art/Character";
import { inspected } from "../controls/seat-controls";
import type { Seat } from "../controls/useSeats";
import { cardOf, type Recruit, type WarView } from "../view";

const ATTRIBUTES = [
  "life",
  "endurance",
  "range",
  "speed",
  "damage",
  "attack_speed",
  "sale",
] as const;
/** What fits beside an ability in half the field's height. */
const CHIEF_ATTRIBUTES = ["life", "damage", "range"] as const;

/** The cards that are open. Each side has its own place between the zones. */
export function AttributeCards({ view, seats }: { view: WarView; seats: readonly Seat[] }) {
  const open = seats.flatMap((seat) => {
    const spot = inspected(seat);
    if (!spot) return [];
    const kind = view.players[seat.side].offers[spot.index];
    const piece = spot.area === "shop" ? kind && { kind } : seat.hand[spot.index];
    // A hovered piece may have just been sold; only the keys ask about an empty slot.
    const isMergeDue =
      spot.area === "hand" && spot.index === seat.selected && seat.twins.length > 0;
    return piece || seat.isCardOn ? [{ seat, piece: piece ?? null, isMergeDue }] : [];
  });
  return (
    <div class="war-cards" aria-live="polite">
      {open.map((card) => (
        <AttributeCard key={card.seat.side} view={view} isAlone={open.length === 1} {...card} />
      ))}
    </div>
  );
}

interface CardProps {
  view: WarView;
  piece: Recruit;
  isAlone: boolean;
  /** Whether pressing Merge would merge this piece. */
  isMergeDue: boolean;
}

function AttributeCard(props: Omit<CardProps, "piece"> & { seat: Seat; piece: Recruit | null }) {
  const { view, seat, piece, isAlone } = props;
  const t = useLanguage().warBoard;
  return (
    <section class="war-card" data-side={seat.side} data-tall={isAlone && view.reroll !== null}>
      <header>
        {piece && <Character kind={piece.kind} side={seat.side} star={piece.star} />}
        <h3>{piece ? t.kinds[piece.kind] : t.emptySlot}</h3>
        <button type="button" aria-label={t.closeCard} onClick={() => seat.controls.dismiss()}>
          <Icon name="close" />
        </button>
      </header>
      {piece && <Attributes {...props} piece={piece} />}
    </section>
  );
}

/** `isForDaily` where pieces are neither sold nor merged, and a star is bought: not for a rival's. */
export function Attributes(props: CardProps & { isForDaily?: boolean; isRivals?: boolean }) {
  const { view, piece, isAlone, isMergeDue, isForDaily, isRivals } = props;
  const { warBoard: t, warDaily, tag } = useLanguage();
  const card = cardOf(view.figures, piece);
  const ability = card.ability && t.abilities[card.ability];
  const starred = view.figures[piece.kind]?.starred;
  const { withStar } = isForDaily ? warDaily : t;
  const promise: typeof warDaily.withStar = isMergeDue ? t.pressMerge : withStar;
  const all = ATTRIBUTES.filter((name) => !isForDaily || name !== "sale");
  return (
    <>
      {ability && (
        <p class="war-ability">
          <b>{ability.name}.</b> {ability.does(card.power)}
        </p>
      )}
      <dl>
        {(ability && !isAlone ? CHIEF_ATTRIBUTES : all).map((name) => (
          <div key={name}>
            <dt>{t.attributes[name]}</dt>
            <dd>
              {card[name].toLocaleString(tag)}
              {name === "endurance" && "%"}
            </dd>
          </div>
        ))}
      </dl>
      {starred && isAlone && !(isForDaily && (piece.star || isRivals)) && (
        <p class="war-card-star" data-due={isMergeDue}>
          <Star />
          {piece.star ? t.hasStar : promise(starred.life, starred.damage, starred.price)}
        </p>
      )}
    </>
  );
}
