import { useRefusalText } from "../api/refusals";
import type { Table } from "../api/types";
import { NoShowCountdown } from "../clock/SeatClock";
import { useLanguage } from "../i18n/language";
import { RatingChanges } from "../players/RatingChanges";
import { useStore } from "../state/store";
import type { TableSession } from "./session/table-session";
import type { Status } from "./wording";

interface StatusBoxProps {
  status: Status;
  table: Table;
  names: string[];
  isFramed: boolean;
  session: TableSession;
}

/** The turn or the result, over one line for trouble, a notice or a hint, in that order. */
export function StatusBox({ status, table, names, isFramed, session }: StatusBoxProps) {
  const t = useLanguage().table;
  const refusal = useRefusalText(useStore(session.refusal));
  const trouble = useStore(session.reconnecting) ? t.reconnecting : refusal;
  const isSending = useStore(session.outbox.pending).length > 0;
  const isWatching = table.status === "playing" && table.mine.length === 0;
  const hasRatings = table.rated && status.tone === "result" && !trouble;
  const ratings = hasRatings && <RatingChanges tableId={table.id} names={names} />;
  const isAtTheEnd = (useStore(session.replay.position) ?? table.log.length) === table.log.length;

  const arrival = useStore(session.latest);
  const noShowMs = arrival?.table.time?.no_show_ms;

  function detail() {
    if (trouble) return null;
    if (status.detail) return <p class="status-notice">{status.detail}</p>;
    if (isSending) return <p class="status-sending">{t.sending}</p>;
    if (arrival && noShowMs) return <NoShowCountdown leftMs={noShowMs} from={arrival.at} />;
    return isWatching ? <p>{t.watching}</p> : null;
  }

  return (
    <>
      <div
        class="status"
        data-tone={trouble ? "trouble" : status.tone}
        data-ratings={hasRatings && isFramed}
      >
        <p
          class="status-headline"
          style={{ "--letters": status.headline.length }}
          data-takes-focus={table.status === "over" || undefined}
        >
          {status.headline}
        </p>
        <p class="status-trouble" role="alert">
          {trouble}
        </p>
        {detail()}
        {isFramed && ratings}
      </div>
      {!isFramed && isAtTheEnd && ratings}
    </>
  );
}
