import type { DailyChallenge } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { goalsOf, leadOver } from "./challenge";
import { wordsOf } from "./words";

const STAR = "M12 2l3 6.6 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.400l7-.8z";

/** `earned` gold stars, and empty ones up to `of`. */
export function Stars({ earned, of = 3 }: { earned: number; of?: number }) {
  return (
    <span
      class="daily-stars"
      role="img"
      aria-label={useLanguage().daily.stars(earned || of, earned > 0)}
    >
      {Array.from({ length: of }, (_, index) => (
        <svg key={index} viewBox="0 0 24 24" data-earned={index < earned} aria-hidden="true">
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}

/** What each star takes, and the par, with those that the visitor has reached. */
export function Goals({ challenge }: { challenge: DailyChallenge }) {
  const lang = useLanguage();
  const t = lang.daily;
  const words = wordsOf(lang, challenge.game);
  const { own, par } = challenge;
  const hasPar = own !== null && leadOver(challenge, own.score, par) >= 0;
  return (
    <ul class="daily-goals" aria-label={t.goals}>
      {goalsOf(challenge, words).map((goal, index) => {
        const isReached = index < (own?.stars ?? 0);
        return (
          <li key={index} data-reached={isReached}>
            <Stars earned={isReached ? index + 1 : 0} of={index + 1} />
            {goal}
          </li>
        );
      })}
      <li data-reached={hasPar}>
        <span>
          <Icon name="bot" />
          {hasPar && <Icon name="check" />}
        </span>
        {t.par(words.score(par))}
      </li>
    </ul>
  );
}
