import type { VNode } from "preact";
import { games } from "../games";
import { HomePage } from "../home/HomePage";
import { AwaitedPage } from "../parts/Awaited";
import type { Part } from "../parts/part";
import { NotFoundPage } from "./NotFoundPage";
import * as pages from "./pages";

type Loadable = Pick<Part<unknown>, "load">;

interface Route {
  pattern: RegExp;
  /** What to download for it. */
  parts: Loadable[];
  page(...groups: string[]): VNode;
}

/** The pattern's groups become the arguments of its page. `also` is downloaded beside it. */
function route<Module>(
  pattern: RegExp,
  part: Part<Module>,
  draw: (module: Module, ...groups: string[]) => VNode,
  also: Loadable[] = [],
): Route {
  return {
    pattern,
    parts: [part, ...also],
    page: (...groups) => (
      <AwaitedPage key={pattern} part={part}>
        {(module) => draw(module, ...groups)}
      </AwaitedPage>
    ),
  };
}

/** Each adds under a kilobyte to its cover, which costs less than waiting to learn which it is. */
const gridGames = games.filter(({ look }) => look).map(({ part }) => part);

const routes: Route[] = [
  { pattern: /^\/$/, parts: [], page: () => <HomePage /> },
  route(/^\/t\/([\w-]+)\/?$/, pages.table, ({ TablePage }, id) => <TablePage id={id} />, gridGames),
  // A pairing starts a clock, so the table's page must be at hand by then.
  route(/^\/lobby\/?$/, pages.lobby, ({ LobbyPage }) => <LobbyPage />, [pages.table]),
  route(/^\/tournaments\/?$/, pages.tournaments, ({ TournamentsPage }) => <TournamentsPage />),
  route(
    /^\/tournaments\/(\w+)\/?$/,
    pages.tournament,
    ({ TournamentPage }, id) => <TournamentPage key={id} id={id} />,
    [pages.table],
  ),
  route(/^\/tournaments\/(\w+)\/projector\/?$/, pages.projector, ({ ProjectorPage }, id) => (
    <ProjectorPage key={id} id={id} />
  )),
  route(/^\/ladder(?:\/([\w-]+))?\/?$/, pages.ladder, ({ LadderPage }, id) => (
    <LadderPage id={id} />
  )),
  route(/^\/players\/?$/, pages.players, ({ PlayersPage }) => <PlayersPage />),
  route(/^\/players\/(\w+)\/?$/, pages.profile, ({ ProfilePage }, nickname) => (
    <ProfilePage key={nickname} nickname={nickname} />
  )),
  route(/^\/analysis\/?$/, pages.analysis, ({ AnalysisPage }) => <AnalysisPage />, gridGames),
  route(/^\/rules\/([\w-]+)\/?$/, pages.rules, ({ RulesPage }, id) => (
    <RulesPage key={id} id={id} />
  )),
  route(/^\/lessons\/?$/, pages.lessons, ({ LessonsPage }) => <LessonsPage />),
  route(/^\/lessons\/([\w-]+)\/?$/, pages.lesson, ({ LessonPage }, id) => (
    <LessonPage key={id} id={id} />
  )),
  route(/^\/puzzles\/?$/, pages.puzzles, ({ PuzzlesPage }) => <PuzzlesPage />),
  route(
    /^\/puzzles\/((?:missed\/)?\w+)\/?$/,
    pages.puzzle,
    ({ PuzzlePage }, path) => <PuzzlePage key={path} path={path} />,
    gridGames,
  ),
  route(/^\/daily(?:\/(\w+))?\/?$/, pages.daily, ({ DailyPage }, id) => <DailyPage id={id} />),
  route(/^\/admin(?:\/(\w+)(?:\/([^/]+))?)?\/?$/, pages.admin, ({ AdminPage }, id, argument) => (
    <AdminPage section={id} argument={argument} />
  )),
  route(/^\/write-a-bot\/?$/, pages.writeABot, ({ WriteABotPage }) => <WriteABotPage />),
  route(/^\/setup\/?$/, pages.setup, ({ SetupPage }) => <SetupPage />),
  route(/^\/claim\/?$/, pages.claim, ({ ClaimPage }) => <ClaimPage />),
  route(/^\/card\/?$/, pages.card, ({ CardPage }) => <CardPage />),
];

/** Starts all the downloads of the page at `path` together. */
export function loadPageAt(path: string): void {
  const parts = routes.find(({ pattern }) => pattern.test(path))?.parts ?? [];
  for (const part of parts) part.load();
}

/** The pages that let someone in. At any other address, an outsider gets the login page. */
const WAYS_IN = /^\/(claim|card|setup)\/?$/;
const login = route(/^/, pages.login, ({ LoginPage }) => <LoginPage />);

export function pageAt(path: string, isOutsider: boolean): VNode {
  if (isOutsider && !WAYS_IN.test(path)) return login.page();
  for (const { pattern, page } of routes) {
    const match = pattern.exec(path);
    if (match) return page(...match.slice(1));
  }
  return <NotFoundPage />;
}
