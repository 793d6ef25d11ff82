import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Coin, Star } from "../art/badges";
import { Character } from "../art/Character";
import { dropTarget } from "../controls/drag";
import { cardOf, type WarView } from "../view";
import { kindsOf } from "./army";
import { carry } from "./MusterField";
import type { Muster } from "./useMuster";

/** Every kind of piece, always on offer. */
export function MusterShop(props: { view: WarView; muster: Muster; isClosed: boolean }) {
  const { view, muster, isClosed } = props;
  const t = useLanguage().warBoard;
  const { chosen } = muster;
  return (
    <section class="war-muster-shop" aria-label={t.shop} {...dropTarget({ area: "market" })}>
      {kindsOf(view).map((kind) => {
        const offer = { kind, side: 0 as const };
        const isChosen = chosen?.kind === kind && !chosen.cell;
        const { price } = cardOf(view.figures, isChosen ? chosen : offer);
        return (
          <button
            key={kind}
            type="button"
            disabled={isClosed}
            aria-pressed={isChosen}
            onClick={() => muster.choose(isChosen ? null : offer)}
            onPointerDown={(event) => isClosed || carry(event, muster, isChosen ? chosen : offer)}
          >
            <Character {...(isChosen ? chosen : offer)} />
            <span>{t.kinds[kind]}</span>{" "}
            <b>
              <Coin />
              {price} <small class="visually-hidden">{t.gold}</small>
            </b>
          </button>
        );
      })}
    </section>
  );
}

export function MusterOrders(props: { muster: Muster; isSending: boolean; onFight(): void }) {
  const { warBoard, warDaily: t } = useLanguage();
  const { muster } = props;
  const held = muster.chosen?.side === 0 ? muster.chosen : null;
  return (
    <div class="war-muster-orders">
      <button
        type="button"
        class="war-button"
        disabled={!held}
        aria-pressed={Boolean(held?.star)}
        onClick={() => held && muster.toggleStar(held)}
      >
        <Star />
        {t.star}
      </button>
      <button
        type="button"
        class="war-button"
        disabled={!held?.cell}
        onClick={() => held && muster.remove(held)}
      >
        <Icon name="trash" />
        {t.remove}
      </button>
      <button
        type="button"
        class="war-button war-ready"
        data-due={muster.army.length > 0}
        data-pending={props.isSending}
        disabled={muster.army.length === 0 || props.isSending}
        onClick={props.onFight}
      >
        <Icon name="swords" />
        {warBoard.fight}
      </button>
    </div>
  );
}
