import { me } from "../api/identity";
import type { DailyChallenge, DailyPlace } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Avatar } from "../players/Avatar";
import { useStore } from "../state/store";
import { Stars } from "./Goals";
import { wordsOf } from "./words";

/** The table of the day's best, with the visitor's own line even if it is far down. */
export function Leaders({ challenge }: { challenge: DailyChallenge }) {
  const lang = useLanguage();
  const t = lang.daily;
  const { leaders, own, yesterdays_winner: winner } = challenge;
  const isGuest = !useStore(me)?.nickname;
  const isOwn = ({ nickname }: DailyPlace) => nickname === own?.nickname;
  const places = [...leaders];
  if (own && !leaders.some(isOwn)) places.splice(own.place - 1, 0, own);
  return (
    <div class="daily-leaders">
      {places.length === 0 ? (
        <p class="club-note">{t.nobodyYet}</p>
      ) : (
        <ol aria-label={t.table}>
          {places.map((each) => (
            <li key={each.nickname} aria-current={isOwn(each)}>
              <b>{each.listed && each.place}</b>
              <span>{each.nickname && <Avatar nickname={each.nickname} />}</span>
              <bdi>{each.nickname || lang.table.you}</bdi>
              <Stars earned={each.stars} />
              <b>{wordsOf(lang, challenge.game).score(each.score)}</b>
            </li>
          ))}
        </ol>
      )}
      {own && isGuest && <p class="club-note">{t.guestPlace(own.place)}</p>}
      {winner && <p class="club-note">{t.yesterday(winner)}</p>}
    </div>
  );
}
