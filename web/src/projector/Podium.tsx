import "./podium.css";
import type { Tournament } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";

const PLACES = [1, 2, 3];
/** A step with more than this names one fewer, and counts the rest. The standings have them all. */
const MOST_NAMES = 4;

/** Those who share a place share its step, and a place that a tie skips has none. */
export function Podium(props: { tournament: Tournament; names: Map<number, string> }) {
  const { event: t, tournament: words, tag } = useLanguage();
  return (
    <ol class="podium" aria-label={t.podium}>
      {PLACES.map((place) => {
        const tied = props.tournament.standings.filter((line) => line.place === place);
        const named = tied.length > MOST_NAMES ? tied.slice(0, MOST_NAMES - 1) : tied;
        if (!tied[0]) return null;
        return (
          <li key={place} aria-label={t.place(place)} data-place={place} data-tie={tied.length > 1}>
            {place === 1 && <Icon name="trophy" />}
            {named.map(({ entrant }) => (
              <bdi key={entrant}>{props.names.get(entrant)}</bdi>
            ))}
            {named.length < tied.length && <span>{t.others(tied.length - named.length)}</span>}
            <p class="podium-step">
              <b>{place}</b>
              {`${words.points.long}: ${tied[0].points.toLocaleString(tag)}`}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
