import "./presence.css";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { answerer } from "../table/offers";
import type { TableSession } from "../table/session/table-session";
import { shortened } from "../table/wording";
import { useAnnouncement } from "../ui/Announcer";
import { Icon } from "../ui/Icon";

const ASKS_AGAIN_MS = 30_000;

/** Offers the server's remedy for someone who is gone, where no offer is waiting for an answer. */
export function AbsencePrompt(props: { table: Table; names: string[]; session: TableSession }) {
  const { table, names, session } = props;
  const t = useLanguage().presence;
  const claims = useStore(session.presence)?.claims ?? [];
  const [isWaiting, setWaiting] = useState(false);
  const hasOffer = table.offers.some((offer) => answerer(table, offer));
  // A bot is of no use until the absent player holds the game up.
  const claim = claims.find(({ seat, remedy }) => remedy !== "bot" || table.to_act.includes(seat));
  const news =
    claim && table.status === "playing" ? t.gone(shortened(names[claim.seat] ?? "")) : "";

  useAnnouncement(news);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setWaiting(false), ASKS_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  if (!claim || !news || isWaiting || hasOffer) return null;

  return (
    <fieldset class="offer absence" aria-label={news}>
      <p>{news}</p>
      <button type="button" class="button primary" onClick={() => session.claim(claim.seat)}>
        {t.remedies[claim.remedy]}
      </button>
      <button type="button" class="button" title={t.wait} onClick={() => setWaiting(true)}>
        <Icon name="clock" />
        <span class="offer-answer">{t.wait}</span>
      </button>
    </fieldset>
  );
}
