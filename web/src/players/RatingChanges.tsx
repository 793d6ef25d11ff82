import "./rating-changes.css";
import { Fragment } from "preact";
import { fetchTableRatings } from "../api/players";
import { useFetched } from "../api/useFetched";
import { useLanguage } from "../i18n/language";
import { useAnnouncement } from "../ui/Announcer";

/** What a finished rated game did to its players' ratings, two to a line. `names` are by seat. */
export function RatingChanges({ tableId, names }: { tableId: string; names: string[] }) {
  const lang = useLanguage();
  const t = lang.players;
  const ratings = useFetched(tableId, () => fetchTableRatings(tableId)).value;
  const changes = (ratings?.changes ?? []).map(({ seat, rating, change }) => ({
    seat,
    figures: `${rating} (${change.toLocaleString(lang.tag, { signDisplay: "always" })})`,
  }));
  const reason = ratings?.too_short ? t.tooShort : "";
  const spoken = changes.map(({ seat, figures }) => `${names[seat]} ${figures}`).join(", ");
  useAnnouncement(spoken ? `${t.newRatings}: ${spoken}` : reason);

  return (
    <p class="rating-changes" title={spoken && t.newRatings} data-many={changes.length > 2}>
      {reason}
      {changes.map(({ seat, figures }) => (
        <Fragment key={seat}>
          <bdi>{names[seat]}</bdi> <b>{figures}</b>
        </Fragment>
      ))}
    </p>
  );
}
