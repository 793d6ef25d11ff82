import { useLanguage } from "../i18n/language";
import { TournamentRow } from "./TournamentRow";
import { useLists } from "./useLists";

/** For the home page: the unfinished tournaments of the visitor's classes, which no lobby lists. */
export function ClassStrip() {
  const t = useLanguage().event;
  const current = useLists()?.mine.filter(
    (each) => each.class && (each.status === "open" || each.status === "running"),
  );
  if (!current?.length) return null;
  return (
    <section class="my-games-strip" aria-label={t.classTournaments}>
      <div>
        <h2>{t.classTournaments}</h2>
      </div>
      <ul class="rows">
        {current.map((each) => (
          <TournamentRow key={each.id} tournament={each} />
        ))}
      </ul>
    </section>
  );
}
