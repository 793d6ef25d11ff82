import "../players/players.css";
import { useState } from "preact/hooks";
import type { Pupil, Rating, Tally } from "../api/types";
import { games } from "../games";
import { useLanguage } from "../i18n/language";
import { COUNTERS, RatingFigure } from "../players/figures";
import { Icon } from "../ui/Icon";

const NO_GAMES = { tally: { wins: 0, draws: 0, losses: 0 }, rating: null };

function bestOf(ratings: Rating[]): Rating | null {
  return ratings.sort((a, b) => b.value - a.value)[0] ?? null;
}

/** In `game`, or for none the best. */
function puzzleRatingOf({ puzzle_ratings }: Pupil, game: string): Rating | null {
  return game ? (puzzle_ratings[game] ?? null) : bestOf(Object.values(puzzle_ratings));
}

/** In `game`, or for none the totals and the best rating. */
function figuresOf(pupil: Pupil, game: string): { tally: Tally; rating: Rating | null } {
  if (game) return pupil.games[game] ?? NO_GAMES;
  const ratings = Object.values(pupil.games).flatMap(({ rating }) => rating ?? []);
  return { tally: pupil.tally, rating: bestOf(ratings) };
}

export function ProgressTable(props: { members: Pupil[]; onManage(pupil: Pupil): void }) {
  const lang = useLanguage();
  const { classes: t, players } = lang;
  const [game, setGame] = useState("");
  return (
    <>
      <label class="field class-game">
        <span class="field-label">{players.game}</span>
        <select
          class="text-input"
          value={game}
          onChange={(event) => setGame(event.currentTarget.value)}
        >
          <option value="">{players.allGames}</option>
          {games.map((each) => (
            <option key={each.id} value={each.id}>
              {each.strings(lang).name}
            </option>
          ))}
        </select>
      </label>
      <table class="class-table" aria-label={t.progress}>
        <thead>
          <tr>
            <th scope="col">{t.pupil}</th>
            <th scope="col" data-wide>
              {t.lastPlayed}
            </th>
            <th scope="col" data-wide>
              {t.games}
            </th>
            {COUNTERS.map((counter) => (
              <th key={counter} scope="col" aria-label={players.tally[counter]}>
                <abbr title={players.tally[counter]}>{players.tallyInitials[counter]}</abbr>
              </th>
            ))}
            <th scope="col">{game ? players.orders.rating : players.bestRating}</th>
            <th scope="col" data-wide>
              {t.lessons}
            </th>
            <th scope="col" data-wide>
              {lang.puzzles.title}
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {props.members.map((pupil) => (
            <PupilRow key={pupil.nickname} pupil={pupil} game={game} onManage={props.onManage} />
          ))}
        </tbody>
      </table>
    </>
  );
}

function PupilRow(props: { pupil: Pupil; game: string; onManage(pupil: Pupil): void }) {
  const { classes: t, puzzles, tag } = useLanguage();
  const { pupil } = props;
  const { tally, rating } = figuresOf(pupil, props.game);
  const lessonsDone = pupil.lessons_done.filter((lesson) => [lesson.game, ""].includes(props.game));
  const puzzleRating = puzzleRatingOf(pupil, props.game);
  const marks = [
    pupil.nickname,
    pupil.banned && t.marks.banned,
    pupil.admin ? t.marks.admin : !pupil.has_card && t.marks.noCard,
  ];
  return (
    <tr>
      <th scope="row">
        <bdi>{pupil.name}</bdi>{" "}
        <small class="pupil-marks">{marks.filter(Boolean).join(" · ")}</small>
        <small class="pupil-marks pupil-study">
          {`${t.lessons}: ${lessonsDone.length} · ${puzzles.title}: `}
          <RatingFigure rating={puzzleRating} />
        </small>
      </th>
      <td data-wide>
        {pupil.last_played
          ? new Date(pupil.last_played).toLocaleDateString(tag, { dateStyle: "medium" })
          : "–"}
      </td>
      <td data-wide>{tally.wins + tally.draws + tally.losses}</td>
      {COUNTERS.map((counter) => (
        <td key={counter}>{tally[counter]}</td>
      ))}
      <td>
        <RatingFigure rating={rating} />
      </td>
      <td data-wide>{lessonsDone.length}</td>
      <td data-wide>
        <RatingFigure rating={puzzleRating} />
      </td>
      <td>
        <button
          type="button"
          class="button quiet"
          aria-label={t.manage(pupil.name)}
          onClick={() => props.onManage(pupil)}
        >
          <Icon name="more" />
        </button>
      </td>
    </tr>
  );
}
