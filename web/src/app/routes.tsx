import type { VNode } from "preact";
import { ClaimPage } from "../account/ClaimPage";
import { sessionNumber } from "../api/identity";
import { HomePage } from "../home/HomePage";
import { LobbyPage } from "../lobby/LobbyPage";
import { PlayersPage } from "../players/PlayersPage";
import { ProfilePage } from "../players/ProfilePage";
import { useStore } from "../state/store";
import { AnalysisPage } from "../study/AnalysisPage";
import { TablePage } from "../table/TablePage";
import { TournamentPage } from "../tournament/TournamentPage";
import { TournamentsPage } from "../tournament/TournamentsPage";
import { NotFoundPage } from "./NotFoundPage";

/** Opens the table afresh when the visitor logs in or out, since their seats change. */
function TableForSession({ id }: { id: string }) {
  return <TablePage key={`${id} ${useStore(sessionNumber)}`} id={id} />;
}

/** Each pattern's groups become the arguments of its page. */
const routes: [RegExp, (...groups: string[]) => VNode][] = [
  [/^\/$/, () => <HomePage />],
  [/^\/t\/([\w-]+)\/?$/, (id) => <TableForSession id={id} />],
  [/^\/lobby\/?$/, () => <LobbyPage />],
  [/^\/tournaments\/?$/, () => <TournamentsPage />],
  [/^\/tournaments\/(\w+)\/?$/, (id) => <TournamentPage key={id} id={id} />],
  [/^\/players\/?$/, () => <PlayersPage />],
  [/^\/players\/(\w+)\/?$/, (nickname) => <ProfilePage key={nickname} nickname={nickname} />],
  [/^\/analysis\/?$/, () => <AnalysisPage />],
  [/^\/claim\/?$/, () => <ClaimPage />],
];

export function pageAt(path: string): VNode {
  for (const [pattern, page] of routes) {
    const match = pattern.exec(path);
    if (match) return page(...match.slice(1));
  }
  return <NotFoundPage />;
}
