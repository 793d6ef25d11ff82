import "./players.css";
import { me, sessionNumber } from "../api/identity";
import {
  fetchPlayers,
  PLAYER_KINDS,
  PLAYER_ORDERS,
  type PlayerQuery,
  queryString,
} from "../api/players";
import type { ListedPlayer } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import { Link, usePageTitle } from "../app/navigation";
import { ChallengeButton } from "../challenges/ChallengeButton";
import { games } from "../games";
import { useLanguage } from "../i18n/language";
import { LADDER_PATH } from "../ladder/paths";
import { useStore } from "../state/store";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import { Avatar } from "./Avatar";
import { BotBadge } from "./BotBadge";
import { COUNTERS, RatingFigure } from "./figures";
import { OnlineDot } from "./OnlineDot";
import { Pager } from "./Pager";
import { profilePath } from "./paths";
import { usePlayerQuery } from "./player-query";

const LONGEST_SEARCH = 120;

export function PlayersPage() {
  const { players: t, ladder } = useLanguage();
  const { typed, settled, change } = usePlayerQuery();
  const key = `${useStore(sessionNumber)} ${queryString(settled)}`;
  const { value: found, refusal } = useLastFetched(key, () => fetchPlayers(settled));
  usePageTitle(t.players);

  return (
    <main class="roster-page">
      <div class="roster-head">
        <h1>{t.players}</h1>
        <p role="status">{found && t.found(found.total)}</p>
        <Link href={LADDER_PATH} class="button">
          {ladder.title}
        </Link>
      </div>
      <Filters query={typed} onChange={change} />
      <RefusalNote refusal={refusal} />
      {found?.total === 0 && (
        <p class="roster-card roster-empty">
          {settled.search ? t.noMatch : t.noneYet[settled.kind]}
        </p>
      )}
      {found && found.items.length > 0 && <PlayerTable players={found.items} query={settled} />}
      {found && <Pager page={typed.page} pages={found.pages} onTurn={(page) => change({ page })} />}
    </main>
  );
}

function Filters(props: { query: PlayerQuery; onChange(change: Partial<PlayerQuery>): void }) {
  const lang = useLanguage();
  const t = lang.players;
  const { query, onChange } = props;
  return (
    <div class="roster-filters">
      <label class="field">
        <span class="field-label">{t.search}</span>
        <input
          type="search"
          autocapitalize="none"
          class="text-input"
          maxLength={LONGEST_SEARCH}
          value={query.search}
          onInput={(event) => onChange({ search: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        <span class="field-label">{t.game}</span>
        <select
          class="text-input"
          value={query.game}
          onChange={(event) => onChange({ game: event.currentTarget.value })}
        >
          <option value="">{t.allGames}</option>
          {games.map((game) => (
            <option key={game.id} value={game.id}>
              {game.strings(lang).name}
            </option>
          ))}
        </select>
      </label>
      <Choice
        label={t.show}
        values={PLAYER_KINDS}
        value={query.kind}
        labelOf={(kind) => t.kinds[kind]}
        onChange={(kind) => onChange({ kind })}
      />
      <Choice
        label={t.sortBy}
        values={PLAYER_ORDERS}
        value={query.sort}
        labelOf={(order) => t.orders[order]}
        onChange={(sort) => onChange({ sort })}
      />
    </div>
  );
}

/** The number that starts each row. A ranking never shows ids, which would read as places. */
type Lead = "id" | "place" | null;

function leadOf(players: ListedPlayer[], { sort }: PlayerQuery): Lead {
  if (sort !== "rating") return "id";
  return players.some(({ place }) => place) ? "place" : null;
}

function PlayerTable({ players, query }: { players: ListedPlayer[]; query: PlayerQuery }) {
  const t = useLanguage().players;
  const lead = leadOf(players, query);
  const { challenge } = useLanguage().challenges;
  const own = useStore(me)?.nickname;
  return (
    <table class="roster-card roster-table" aria-label={t.players}>
      <thead>
        <tr>
          {lead === "id" && <th scope="col">{t.orders.id}</th>}
          {lead === "place" && <Heading wide={t.place} narrow="#" />}
          <th scope="col" class="roster-who">
            {t.player}
          </th>
          <th scope="col">{query.game ? t.orders.rating : t.bestRating}</th>
          {COUNTERS.map((counter) => (
            <Heading key={counter} wide={t.tally[counter]} narrow={t.tallyInitials[counter]} />
          ))}
          {own && (
            <th scope="col" class="roster-challenge">
              <span>{challenge}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <PlayerRow key={player.id} player={player} lead={lead} own={own} game={query.game} />
        ))}
      </tbody>
    </table>
  );
}

function Heading({ wide, narrow }: { wide: string; narrow: string }) {
  return (
    <th scope="col">
      <span class="roster-wide">{wide}</span>
      <span class="roster-narrow" aria-hidden="true">
        {narrow}
      </span>
    </th>
  );
}

interface RowProps {
  player: ListedPlayer;
  lead: Lead;
  /** The visitor's nickname, if they have one. */
  own?: string;
  game: string;
}

function PlayerRow({ player, lead, own, game }: RowProps) {
  return (
    <tr>
      {lead && <td>{player[lead] ?? "–"}</td>}
      <th scope="row" class="roster-who">
        <Link href={profilePath(player.nickname)} class="roster-player">
          <Avatar nickname={player.nickname} />
          {player.online && <OnlineDot />}
          <span>
            <strong>{player.nickname}</strong>{" "}
            {player.name !== player.nickname && <small>{player.name}</small>}
          </span>
          <BotBadge of={player} />
        </Link>
      </th>
      <td>
        <RatingFigure rating={player.rating} />
      </td>
      {COUNTERS.map((counter) => (
        <td key={counter}>{player.tally[counter]}</td>
      ))}
      {own && (
        <td class="roster-challenge">
          {player.nickname !== own && (
            <ChallengeButton
              to={player.nickname}
              game={game}
              isBot={player.bot_account}
              isCompact
            />
          )}
        </td>
      )}
    </tr>
  );
}
