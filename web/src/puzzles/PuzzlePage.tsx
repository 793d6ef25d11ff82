import "./puzzle.css";
import { useState } from "preact/hooks";
import { sessionNumber } from "../api/identity";
import type { Puzzle } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import { Link, navigate, usePageTitle } from "../app/navigation";
import { findGame } from "../games";
import type { Game } from "../games/game";
import { GridBoard } from "../grid/GridBoard";
import type { Mark } from "../grid/marks";
import { useLanguage } from "../i18n/language";
import { AwaitedPage } from "../parts/Awaited";
import { RatingFigure } from "../players/figures";
import { MuteButton } from "../sound/MuteButton";
import { useStore } from "../state/store";
import { Announcer } from "../ui/Announcer";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Controls } from "./Controls";
import { Feedback } from "./Feedback";
import { Figure, Figures } from "./Figures";
import { gamePuzzlesPath, PUZZLES_PATH } from "./paths";
import { fetchNextPuzzle, fetchPuzzle } from "./requests";
import { type Solving, useSolving } from "./useSolving";

const NO_SUCH_PUZZLE = ["not_found", "unknown_game", "no_engine"];

interface PartProps {
  game: Game;
  puzzle: Puzzle;
  solving: Solving;
}

function Board({ game, puzzle, solving }: PartProps) {
  const t = useLanguage().puzzles;
  const { phase, steps, at, origin, busy, isPlaying } = solving;
  const view = steps[at - 1]?.view ?? puzzle.view;
  const isOpen = !(origin || busy || isPlaying || phase === "wrong");
  const marks: Mark[] =
    phase === "wrong" && view.last !== null
      ? [{ kind: "glyph", cell: view.last, text: "?", verdict: "blunder", description: t.wrong }]
      : [];
  return (
    <div class="puzzle-stage">
      {game.look && (
        <GridBoard
          look={game.look}
          view={view}
          legal={isOpen ? Object.keys(view.targets) : []}
          mover={puzzle.seat}
          pending={solving.pending}
          marks={marks}
          onAction={solving.move}
        />
      )}
    </div>
  );
}

function Scoreboard({ game, puzzle, solving }: PartProps) {
  const lang = useLanguage();
  const t = lang.puzzles;
  const { standing, result, steps, at } = solving;
  const change = puzzle.tried ? undefined : result?.change;
  const view = steps[at - 1]?.view ?? puzzle.view;
  return (
    <Figures>
      <Figure label={t.yourRating}>
        <RatingFigure rating={standing.ratings[game.id] ?? null} />
        {change !== undefined && (
          <small class="puzzle-change" data-falls={change < 0}>
            {change < 0 ? ` −${-change}` : ` +${change}`}
          </small>
        )}
      </Figure>
      <Figure label={t.streak}>{standing.streak}</Figure>
      {game.score ? (
        <Figure label={game.strings(lang).sides.join(" × ")}>
          {game.score(view, 0)} × {game.score(view, 1)}
        </Figure>
      ) : (
        <Figure label={t.bestStreak}>{standing.best_streak}</Figure>
      )}
    </Figures>
  );
}

function Screen(props: { game: Game; puzzle: Puzzle; title: string; onNext(): void }) {
  const { game, puzzle } = props;
  const t = useLanguage().puzzles;
  const solving = useSolving(puzzle);
  const shared = { game, puzzle, solving };
  return (
    <main class="puzzle" data-puzzle={puzzle.id} aria-busy={solving.busy || solving.isPlaying}>
      <Announcer />
      <div class="puzzle-heading">
        <Link href={PUZZLES_PATH} class="button quiet">
          <Icon name="previous" />
          <span class="visually-hidden">{t.all}</span>
        </Link>
        <h1>{props.title}</h1>
        <MuteButton />
      </div>
      <Feedback {...shared} />
      <Board {...shared} />
      <Scoreboard {...shared} />
      <Controls puzzle={puzzle} solving={solving} onNext={props.onNext} />
    </main>
  );
}

/** `path` is a game, whose puzzles come one after another, or `daily`, or `missed/ID`. */
export function PuzzlePage({ path }: { path: string }) {
  const lang = useLanguage();
  const t = lang.puzzles;
  const id = path === "daily" ? path : path.split("/")[1];
  const [round, setRound] = useState(0);
  const visit = `${useStore(sessionNumber)} ${round}`;
  const { value, refusal } = useLastFetched(visit, async () => ({
    visit,
    puzzle: await (id ? fetchPuzzle(id) : fetchNextPuzzle(path)),
  }));
  const cover = value && findGame(value.puzzle.game);
  const single = id && (id === "daily" ? t.daily : t.missedWin);
  const title = [single || t.title, cover?.strings(lang).name].filter(Boolean).join(" · ");
  usePageTitle(title);

  if (value && cover) {
    const next = () => (single ? navigate(gamePuzzlesPath(cover.id)) : setRound(round + 1));
    return (
      <AwaitedPage part={cover.part}>
        {({ game }) => (
          <Screen key={value.visit} game={game} puzzle={value.puzzle} title={title} onNext={next} />
        )}
      </AwaitedPage>
    );
  }
  return (
    <main class="message-page" aria-busy={!refusal}>
      {refusal && (
        <>
          <h1>{t.title}</h1>
          {NO_SUCH_PUZZLE.includes(refusal.code) ? (
            <p role="alert">{t.none}</p>
          ) : (
            <RefusalNote refusal={refusal} />
          )}
          <Link href={PUZZLES_PATH} class="button primary">
            {t.all}
          </Link>
        </>
      )}
    </main>
  );
}
