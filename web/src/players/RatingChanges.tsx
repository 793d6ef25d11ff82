import "./rating-changes.css";
import { Fragment } from "preact";
import { fetchTableRatings } from "../api/players";
import { useFetched } from "../api/useFetched";
import { language, useStrings } from "../i18n/language";
import { useStore } from "../state/store";
import { useAnnouncement } from "../ui/Announcer";
import { strings } from "./strings";

/** What a finished rated game did to its players' ratings, on one line. `names` are by seat. */
export function RatingChanges({ tableId, names }: { tableId: string; names: string[] }) {
  const t = useStrings(strings);
  const lang = useStore(language);
  const ratings = useFetched(tableId, () => fetchTableRatings(tableId)).value;
  const changes = (ratings?.changes ?? []).map(({ seat, rating, change }) => ({
    seat,
    figures: `${rating} (${change.toLocaleString(lang, { signDisplay: "always" })})`,
  }));
  const reason = ratings?.too_short ? t.tooShort : "";
  const spoken = changes.map(({ seat, figures }) => `${names[seat]} ${figures}`).join(", ");
  useAnnouncement(spoken ? `${t.newRatings}: ${spoken}` : reason);

  return (
    <p class="rating-changes" title={spoken && t.newRatings}>
      {reason}
      {changes.map(({ seat, figures }) => (
        <Fragment key={seat}>
          <bdi>{names[seat]}</bdi> <b>{figures}</b>
        </Fragment>
      ))}
    </p>
  );
}
