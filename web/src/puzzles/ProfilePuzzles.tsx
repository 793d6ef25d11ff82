import { useFetched } from "../api/useFetched";
import { games } from "../games";
import { useLanguage } from "../i18n/language";
import { RatingFigure } from "../players/figures";
import { Figure, Figures } from "./Figures";
import { fetchStanding } from "./requests";

/** A profile's puzzle ratings. It draws nothing for a player who has tried no puzzle. */
export function ProfilePuzzles({ nickname }: { nickname: string }) {
  const lang = useLanguage();
  const t = lang.puzzles;
  const { value: standing } = useFetched(nickname, () => fetchStanding(nickname));
  const rated = games.filter(({ id }) => standing?.ratings[id]);
  if (!standing || rated.length === 0) return null;
  return (
    <section class="roster-card profile-puzzles">
      <h2>{t.rating}</h2>
      <Figures>
        {rated.map(({ id, strings }) => (
          <Figure key={id} label={strings(lang).name}>
            <RatingFigure rating={standing.ratings[id] ?? null} />
          </Figure>
        ))}
        <Figure label={t.bestStreak}>{standing.best_streak}</Figure>
      </Figures>
    </section>
  );
}
