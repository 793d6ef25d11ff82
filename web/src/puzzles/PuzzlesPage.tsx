import "../lobby/club-page.css";
import "./puzzles.css";
import { sessionNumber } from "../api/identity";
import type { PuzzleOverview, PuzzleSummary } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Link, usePageTitle } from "../app/navigation";
import { DailyLinks } from "../daily/DailyLinks";
import { findGame, games } from "../games";
import { GridPicture } from "../grid/GridPicture";
import { useLanguage } from "../i18n/language";
import { GameMark, Listing } from "../lobby/Listing";
import { RatingFigure } from "../players/figures";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { Figure, Figures } from "./Figures";
import { DAILY_PUZZLE_PATH, gamePuzzlesPath, missedWinPath } from "./paths";
import { fetchOverview } from "./requests";
import { goalInWords, missedInWords } from "./wording";

function DailyCard({ puzzle, turnsAt }: { puzzle: PuzzleSummary; turnsAt: number }) {
  const lang = useLanguage();
  const t = lang.puzzles;
  const game = findGame(puzzle.game);
  const time = new Date(turnsAt).toLocaleTimeString(lang.tag, { timeStyle: "short" });
  return (
    <section class="club-card puzzles-daily">
      <div class="puzzles-picture">
        {game?.look && (
          <GridPicture
            look={game.look}
            view={puzzle.view}
            tilt={-4}
            backdrop="#f4b52e"
            ornament="#f8cd6c"
          />
        )}
      </div>
      <div class="puzzles-daily-text">
        <h2>{t.daily}</h2>
        <p>
          {game?.strings(lang).name} · {goalInWords(puzzle.goal, lang)}
        </p>
        <p class="club-note">
          {puzzle.solved && `${t.solved} `}
          {t.turnsAt(time)}
        </p>
        <Link href={DAILY_PUZZLE_PATH} class={puzzle.solved ? "button" : "button primary"}>
          {puzzle.solved ? t.playAgain : t.solveDaily}
        </Link>
      </div>
    </section>
  );
}

function GameList({ overview }: { overview: PuzzleOverview }) {
  const lang = useLanguage();
  const t = lang.puzzles;
  return (
    <Listing title={t.byGame} class="puzzles-games">
      {games.flatMap(({ id, strings }) => {
        const count = overview.games[id];
        if (!count) return [];
        return (
          <li key={id}>
            <Link href={gamePuzzlesPath(id)} class="row">
              <GameMark game={id} />
              <span class="row-text">
                <strong>{strings(lang).name}</strong>{" "}
                <small class="facts">{t.tried(count.tried, count.puzzles)}</small>
              </span>{" "}
              <RatingFigure rating={overview.standing.ratings[id] ?? null} />{" "}
              <span class="row-action urgent">{t.solve}</span>
            </Link>
          </li>
        );
      })}
    </Listing>
  );
}

function MissedWins({ puzzles }: { puzzles: PuzzleSummary[] }) {
  const lang = useLanguage();
  const t = lang.puzzles;
  return (
    <Listing title={t.missedWins} empty={t.noMissedWins} class="puzzles-missed">
      {puzzles.map((puzzle) => (
        <li key={puzzle.id}>
          <Link href={missedWinPath(puzzle.id)} class="row">
            <GameMark game={puzzle.game} />
            <span class="row-text">
              <strong>{missedInWords(puzzle, lang)}</strong>{" "}
              <small class="facts">{findGame(puzzle.game)?.strings(lang).name}</small>
            </span>{" "}
            <span class="row-action">{puzzle.solved ? t.found : t.solve}</span>
          </Link>
        </li>
      ))}
    </Listing>
  );
}

export function PuzzlesPage() {
  const t = useLanguage().puzzles;
  const { value: overview, refusal } = useFetched(`${useStore(sessionNumber)}`, fetchOverview);
  usePageTitle(t.title);
  return (
    <main class="club-page" aria-busy={!overview && !refusal}>
      <div class="club-head">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
        <RefusalNote refusal={refusal} />
      </div>
      {overview && (
        <div class="club-columns">
          <div class="club-side">
            {overview.daily && <DailyCard puzzle={overview.daily} turnsAt={overview.day_ends_at} />}
            <section class="club-card puzzles-streak" aria-label={t.streak}>
              <Figures>
                <Figure label={t.streak}>{overview.standing.streak}</Figure>
                <Figure label={t.bestStreak}>{overview.standing.best_streak}</Figure>
                <Figure label={t.days}>{overview.standing.days}</Figure>
              </Figures>
            </section>
          </div>
          <div class="club-main">
            <GameList overview={overview} />
            <DailyLinks />
            <MissedWins puzzles={overview.missed_wins} />
          </div>
        </div>
      )}
    </main>
  );
}
