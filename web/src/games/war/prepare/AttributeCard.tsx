import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Character } from "../art/Character";
import { inspected } from "../controls/seat-controls";
import type { Seat } from "../controls/useSeats";
import type { Figures, WarView } from "../view";

const ATTRIBUTES = [
  "life",
  "endurance",
  "range",
  "speed",
  "damage",
  "attack_speed",
  "sale",
] as const;

/** The cards that are open. Each side has its own place between the zones. */
export function AttributeCards({ view, seats }: { view: WarView; seats: readonly Seat[] }) {
  return (
    <div class="war-cards" aria-live="polite">
      {seats.map((seat) => (
        <AttributeCard key={seat.side} view={view} seat={seat} />
      ))}
    </div>
  );
}

function AttributeCard({ view, seat }: { view: WarView; seat: Seat }) {
  const t = useLanguage().warBoard;
  const spot = inspected(seat);
  if (!spot) return null;
  const kind = spot.area === "shop" ? view.offers[spot.index] : seat.hand[spot.index]?.kind;
  // A hovered piece may have just been sold; only the keys ask about an empty slot.
  if (!kind && !seat.isCardOn) return null;

  return (
    <section class="war-card" data-side={seat.side}>
      <header>
        {kind && <Character kind={kind} side={seat.side} />}
        <h3>{kind ? t.kinds[kind] : t.emptySlot}</h3>
        <button type="button" aria-label={t.closeCard} onClick={() => seat.controls.dismiss()}>
          <Icon name="close" />
        </button>
      </header>
      {kind && <Attributes figures={view.figures[kind]} />}
    </section>
  );
}

function Attributes({ figures }: { figures: Figures }) {
  const t = useLanguage().warBoard;
  const locale = useLanguage().tag;
  return (
    <dl>
      {ATTRIBUTES.map((name) => (
        <div key={name}>
          <dt>{t.attributes[name]}</dt>
          <dd>
            {figures[name].toLocaleString(locale)}
            {name === "endurance" && "%"}
          </dd>
        </div>
      ))}
    </dl>
  );
}
