import "./profile.css";
import type { Tally } from "../api/types";
import { useLanguage } from "../i18n/language";
import { COUNTERS } from "./figures";

export function TallyList({ tally }: { tally: Tally }) {
  const t = useLanguage().players;
  return (
    <dl class="tally">
      {COUNTERS.map((counter) => (
        <div key={counter} data-counter={counter}>
          <dt>{t.tally[counter]}</dt>
          <dd>{tally[counter]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The shares of wins, draws and losses, as a decoration beside the numbers. */
export function TallyBar({ tally }: { tally: Tally }) {
  return (
    <div class="tally-bar">
      {COUNTERS.filter((counter) => tally[counter] > 0).map((counter) => (
        <span key={counter} data-counter={counter} style={{ flexGrow: tally[counter] }} />
      ))}
    </div>
  );
}
