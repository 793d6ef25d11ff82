import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Egg } from "../art/scenery";
import { Bones, Emblem } from "../art/things";
import { type Offer, PAD } from "../controls";
import { OfferMarks } from "./OfferMarks";

/** Clockwise from east, where the arrow icon points. */
const BEARINGS = { e: 0, se: 45, s: 90, sw: 135, w: 180, nw: 225, n: 270, ne: 315, centre: 0 };

interface PadProps {
  /** Whose egg the centre shows. */
  seat: number;
  offers: Offer[];
  /** The action that is on its way to the server. */
  sent: Offer | undefined;
  onChoose(offer: Offer): void;
}

/** Eight arrows around the egg. Idle keys stay focusable, so the focus survives other turns. */
export function Pad({ seat, offers, sent, onChoose }: PadProps) {
  const t = useLanguage().dinoBoard;
  return (
    <fieldset class="dino-pad" aria-label={t.pad}>
      {PAD.map(({ key, digit }) => {
        const offer = offers.find((each) => each.key === key);
        const label = offer?.label ?? t.actions[key === "centre" ? "wait" : key];
        return (
          <button
            key={key}
            type="button"
            aria-label={label}
            aria-disabled={!offer}
            aria-keyshortcuts={String(digit)}
            title={label}
            style={{ "--bearing": `${BEARINGS[key]}deg` }}
            data-key={key}
            data-pending={sent?.key === key}
            data-action={offer?.action}
            data-fatal={offer?.fatal ?? undefined}
            data-burns={offer?.burns}
            data-bumps={Boolean(offer?.bump)}
            onClick={() => offer && onChoose(offer)}
          >
            {key === "centre" ? (
              <>
                <Emblem>
                  <Egg seat={seat} />
                </Emblem>
                <small>{t.actions[offer?.action === "capture" ? "capture" : "wait"]}</small>
              </>
            ) : (
              <Icon name="arrow" />
            )}
            {offer?.fatal && (
              <Emblem>
                <Bones />
              </Emblem>
            )}
            {offer && <OfferMarks offer={offer} />}
          </button>
        );
      })}
    </fieldset>
  );
}
