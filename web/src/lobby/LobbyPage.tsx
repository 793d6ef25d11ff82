import "./club-page.css";
import "./lobby.css";
import type { ListedTable, Seek } from "../api/types";
import { usePageTitle } from "../app/navigation";
import { ChallengeListing } from "../challenges/ChallengeListing";
import { useLanguage } from "../i18n/language";
import { UploadRecord } from "../replay/UploadRecord";
import { useStore } from "../state/store";
import { NotificationSwitch } from "../summons/NotificationSwitch";
import { TournamentRow } from "../tournament/TournamentRow";
import { myGames, useLobby } from "./feeds";
import { LinkNotice } from "./LinkNotice";
import { Listing } from "./Listing";
import { QuickPairing } from "./QuickPairing";
import { MyGameRow, SeekRow, TableRow } from "./rows";
import { useSeek } from "./useSeek";

export function LobbyPage() {
  const { lobbyPage: t, lobby: lists } = useLanguage();
  const { lobby, isDown } = useLobby();
  const mine = useStore(myGames);
  const seeking = useSeek();
  usePageTitle(t.title);

  const othersOnly = (tables: ListedTable[]) =>
    tables
      .filter(({ id }) => !mine.some((game) => game.id === id))
      .map((table) => <TableRow key={table.id} table={table} />);
  const accept = ({ game, options, clock, opening, rated }: Seek) =>
    seeking.start({ game, options, clock, opening, rated });

  return (
    <main class="club-page">
      <div class="club-head">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
        <LinkNotice isDown={isDown} />
      </div>
      <div class="club-columns">
        <div class="club-side">
          <QuickPairing seeking={seeking} />
          <div class="lobby-upload">
            <UploadRecord />
          </div>
          <NotificationSwitch />
        </div>
        <div class="club-main">
          <ChallengeListing />
          <Listing title={lists.myGames} class="my-games">
            {mine.map((game) => (
              <MyGameRow key={game.id} game={game} />
            ))}
          </Listing>
          {lobby && (
            <>
              <Listing title={t.open} empty={t.noneOpen}>
                {lobby.seeks
                  .filter(({ id }) => id !== seeking.id)
                  .map((seek) => (
                    <SeekRow key={seek.id} seek={seek} to={() => accept(seek)} />
                  ))}
                {othersOnly(lobby.open)}
              </Listing>
              <Listing title={t.tournaments}>
                {lobby.tournaments.map((tournament) => (
                  <TournamentRow key={tournament.id} tournament={tournament} />
                ))}
              </Listing>
              <Listing title={t.running} empty={t.noneRunning}>
                {othersOnly(lobby.running)}
              </Listing>
            </>
          )}
        </div>
      </div>
    </main>
  );
}
