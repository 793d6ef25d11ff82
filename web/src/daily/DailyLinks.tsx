import { Link } from "../app/navigation";
import { games } from "../games";
import { useLanguage } from "../i18n/language";
import { GameMark, Listing } from "../lobby/Listing";
import { wordsOf } from "./words";

/** Leads from another page to each game's daily challenge. */
export function DailyLinks() {
  const lang = useLanguage();
  return (
    <Listing title={lang.daily.title}>
      {games
        .filter(({ hasDaily }) => hasDaily)
        .map(({ id, strings }) => (
          <li key={id}>
            <Link href={`/daily/${id}`} class="row">
              <GameMark game={id} />
              <span class="row-text">
                <strong>{wordsOf(lang, id).title}</strong>{" "}
                <small class="facts">{strings(lang).name}</small>
              </span>{" "}
              <span class="row-action urgent">{lang.daily.play}</span>
            </Link>
          </li>
        ))}
    </Listing>
  );
}
