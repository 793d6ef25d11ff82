import "../admin/admin.css";
import "./moderation.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { TournamentSummary, UnfinishedTable } from "../api/types";
import { pollNow, usePolled } from "../api/usePolled";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { Facts, GameMark } from "../lobby/Listing";
import { Names } from "../lobby/names";
import { tablePath } from "../lobby/paths";
import { tournamentPath } from "../tournament/paths";
import { titleOf } from "../tournament/title";
import { stageOf } from "../tournament/wording";
import { RefusalNote } from "../ui/RefusalNote";
import { StopTableDialog, StopTournamentDialog } from "./confirmations";
import { fetchGoingOn } from "./requests";

/** Every unfinished tournament and table, newest first. */
export function Section() {
  const { moderation: t, office } = useLanguage();
  const [page, setPage] = useState(0);
  const { value, refusal } = usePolled(String(page), () => fetchGoingOn(page));

  function turnButton(label: string, to: number, exists: boolean) {
    return (
      <button
        type="button"
        class="button"
        aria-disabled={!exists}
        onClick={() => exists && setPage(to)}
      >
        {label}
      </button>
    );
  }

  return (
    <>
      <RefusalNote refusal={refusal} />
      <section class="admin-card" aria-busy={!value && !refusal}>
        <h2>{t.tournamentsNow}</h2>
        {value?.tournaments.length === 0 && <p class="admin-note">{t.noTournaments}</p>}
        <ul class="admin-list">
          {value?.tournaments.map((each) => (
            <TournamentItem key={each.id} tournament={each} />
          ))}
        </ul>
      </section>
      <section class="admin-card">
        <h2>{t.tablesNow}</h2>
        {value?.tables.length === 0 && <p class="admin-note">{t.noTables}</p>}
        <ul class="admin-list">
          {value?.tables.map((each) => (
            <TableItem key={each.id} table={each} />
          ))}
        </ul>
      </section>
      {(page > 0 || value?.more) && (
        <nav class="admin-actions" aria-label={t.pages}>
          {turnButton(office.newer, page - 1, page > 0)}
          {turnButton(office.older, page + 1, Boolean(value?.more))}
        </nav>
      )}
    </>
  );
}

function TournamentItem({ tournament }: { tournament: TournamentSummary }) {
  const lang = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const facts = [stageOf(tournament, lang), tournament.listed ? "" : lang.moderation.unlisted];
  return (
    <Item game={tournament.game} onStop={() => setAsking(true)}>
      <Link href={tournamentPath(tournament.id)}>{titleOf(tournament, lang)}</Link>
      <Facts terms={tournament} more={facts} />
      {isAsking && (
        <StopTournamentDialog
          tournament={tournament}
          onDone={pollNow}
          onClose={() => setAsking(false)}
        />
      )}
    </Item>
  );
}

function TableItem({ table }: { table: UnfinishedTable }) {
  const { moderation: t, lobby } = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const isEmpty = table.seats.every(({ kind }) => kind === "open");
  const names = isEmpty ? lobby.noOpponentYet : <Names seats={table.seats} />;
  const facts = [
    table.tournament ? lobby.inTournament : "",
    table.status === "waiting" ? t.waiting : "",
    table.listed ? "" : t[table.spectators ? "unlisted" : "noSpectators"],
  ];
  return (
    <Item game={table.game} onStop={() => setAsking(true)}>
      {table.spectators ? <Link href={tablePath(table.id)}>{names}</Link> : <b>{names}</b>}
      <Facts terms={table} more={facts} />
      {isAsking && (
        <StopTableDialog table={table} onDone={pollNow} onClose={() => setAsking(false)} />
      )}
    </Item>
  );
}

function Item(props: { game: string; onStop(): void; children: ComponentChildren }) {
  const t = useLanguage().moderation;
  const textId = useId();
  return (
    <li class="going-on">
      <GameMark game={props.game} />
      <div id={textId}>{props.children}</div>
      <button type="button" class="button" aria-describedby={textId} onClick={props.onStop}>
        {t.stop}
      </button>
    </li>
  );
}
