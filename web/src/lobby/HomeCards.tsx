import "./home-cards.css";
import { useEffect } from "preact/hooks";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { Part } from "../parts/part";
import { useStore } from "../state/store";
import { TournamentRow } from "../tournament/TournamentRow";
import { Icon } from "../ui/Icon";
import { myGames, useLobby } from "./feeds";
import { LOBBY_PATH } from "./paths";
import { MyGameRow, SeekRow, TableRow } from "./rows";

const OWN_ROWS = 3;
const PUBLIC_ROWS = 5;

/** The visitor's first few games; nothing if they have none. */
export function MyGamesStrip() {
  const t = useLanguage().lobby;
  const games = useStore(myGames);
  if (games.length === 0) return null;
  return (
    <section class="my-games-strip" aria-label={t.myGames}>
      <div>
        <h2>{t.myGames}</h2>
        {games.length > OWN_ROWS && <Link href={LOBBY_PATH}>{t.allMyGames(games.length)}</Link>}
      </div>
      <ul class="rows">
        {games.slice(0, OWN_ROWS).map((game) => (
          <MyGameRow key={game.id} game={game} />
        ))}
      </ul>
    </section>
  );
}

const classStrip = new Part("ClassStrip", () => import("../tournament/ClassStrip"));

/** The tournaments of the visitor's classes; nothing until that part has come. */
export function ClassTournaments() {
  const module = useStore(classStrip.module);
  useEffect(() => void classStrip.load(), []);
  return module && <module.ClassStrip />;
}

/** A glimpse of the lobby, as one more card on the shelf of games. */
export function LobbyCard() {
  const t = useLanguage().lobby;
  const { lobby } = useLobby();
  const mine = useStore(myGames);
  const { seeks = [], open = [], running = [], tournaments = [] } = lobby ?? {};
  const isOthers = ({ id }: { id: string }) => !mine.some((game) => game.id === id);
  const rows = [
    ...seeks.map((seek) => <SeekRow key={seek.id} seek={seek} to={LOBBY_PATH} />),
    ...open.filter(isOthers).map((table) => <TableRow key={table.id} table={table} />),
    ...tournaments.map((each) => <TournamentRow key={each.id} tournament={each} />),
    ...running.filter(isOthers).map((table) => <TableRow key={table.id} table={table} />),
  ];
  return (
    <li class="club-card lobby-card">
      <h2>{t.now}</h2>
      {rows.length > 0 ? (
        <ul class="rows">{rows.slice(0, PUBLIC_ROWS)}</ul>
      ) : (
        <p class="club-note">{t.quiet}</p>
      )}
      <Link href={LOBBY_PATH} class="lobby-card-link">
        {t.toLobby}
        <Icon name="arrow" />
      </Link>
    </li>
  );
}
