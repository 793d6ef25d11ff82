import { me } from "../api/identity";
import type { Ladder, LadderStanding } from "../api/types";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { profilePath } from "../players/paths";
import { useStore } from "../state/store";

/** Where a rating lies between the table's least and greatest, in percent. */
type Scale = (rating: number) => number;

/** A built-in level is listed below the bots that are surely stronger. */
export function LadderStandings({ standings, marks }: Pick<Ladder, "standings" | "marks">) {
  const t = useLanguage().ladder;
  const ratings = [...new Set(marks.map(({ rating }) => rating))];
  const ends = [...ratings, ...standings.flatMap(({ low, high }) => [low, high])];
  const [least, greatest] = [Math.min(...ends), Math.max(...ends)];
  const scale: Scale = (rating) => (100 * (rating - least)) / (greatest - least || 1);

  const levelRows = ratings.map((rating) => {
    const levels = marks.filter((mark) => mark.rating === rating).map(({ level }) => level);
    const name = t.levels(Math.min(...levels), Math.max(...levels));
    return { low: rating, row: <LevelRow key={name} name={name} rating={rating} scale={scale} /> };
  });
  const botRows = standings.map((bot, index) => ({
    low: bot.low,
    row: <BotRow key={bot.nickname} bot={bot} place={index + 1} scale={scale} />,
  }));
  return (
    <table class="ladder-table" aria-label={t.standings}>
      <thead>
        <tr>
          <th scope="col" aria-label={t.place}>
            #
          </th>
          <th scope="col">{t.bot}</th>
          <th scope="col">{t.interval}</th>
          <th scope="col">{t.rating}</th>
        </tr>
      </thead>
      <tbody>
        {[...levelRows, ...botRows].sort((a, b) => b.low - a.low).map(({ row }) => row)}
      </tbody>
    </table>
  );
}

function LevelRow({ name, rating, scale }: { name: string; rating: number; scale: Scale }) {
  return (
    <tr class="ladder-level">
      <td />
      <th scope="row">{name}</th>
      <td>
        <div class="ladder-scale">
          <b style={{ left: `${scale(rating)}%` }} />
        </div>
      </td>
      <td>{rating}</td>
    </tr>
  );
}

function BotRow({ bot, place, scale }: { bot: LadderStanding; place: number; scale: Scale }) {
  const t = useLanguage().ladder;
  const isOwn = useStore(me)?.nickname === bot.owner;
  return (
    <tr class="ladder-bot" data-own={isOwn}>
      <td>{place}</td>
      <th scope="row">
        <Link href={profilePath(bot.nickname)}>{bot.nickname}</Link>{" "}
        <span class="ladder-state" data-state={bot.state}>
          {t.states[bot.state]}
        </span>
        <small>
          {t.by(bot.owner)} · {t.record(bot.wins, bot.draws, bot.losses)}
        </small>
      </th>
      <td>
        <div class="ladder-scale">
          <i style={{ left: `${scale(bot.low)}%`, right: `${100 - scale(bot.high)}%` }} />
          <b style={{ left: `${scale(bot.rating)}%` }} />
        </div>
        <small>{t.between(bot.low, bot.high)}</small>
      </td>
      <td>{bot.rating}</td>
    </tr>
  );
}
