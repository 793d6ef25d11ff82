import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../api/http";
import { checkIdentity, me, sessionNumber } from "../api/identity";
import { LiveLink } from "../api/live-link";
import type { GamesMessage, Lobby, LobbyMessage, OwnTable, Table } from "../api/types";
import { takeChallenges } from "../challenges/news";
import { Store, useStore } from "../state/store";

interface Feed<Message> {
  /** The latest, which stays while the link is down. */
  message: Message | null;
  isDown: boolean;
  refusal: Refusal | null;
}

const NOTHING_YET = { message: null, isDown: false, refusal: null };

/**
 * Follows the messages of one `type` at `path`, or nothing if that is null. A socket knows only who
 * opened it, so it reopens at each login and whenever `epoch` changes. `amend` folds a message of
 * another type into the latest. Challenges go to their own store, whichever socket brings them.
 */
export function useFeed<Message extends { type: string }>(
  path: string | null,
  type: Message["type"],
  epoch = 0,
  amend = (last: Message, _other: { type: string }) => last,
): Feed<Message> {
  const session = useStore(sessionNumber);
  const [feed, setFeed] = useState<Feed<Message>>(NOTHING_YET);

  useEffect(() => {
    if (path === null) return setFeed(NOTHING_YET);
    let latest: Message | null = null;
    const link = new LiveLink<Message>(path, {
      onMessage: (message) => {
        takeChallenges(message);
        latest = message.type === type ? message : latest && amend(latest, message);
        if (latest) setFeed({ ...NOTHING_YET, message: latest });
      },
      onDrop: () => setFeed((last) => ({ ...last, isDown: true })),
      onRefusal: (refusal) => setFeed({ ...NOTHING_YET, refusal }),
    });
    link.open();
    return () => link.close();
  }, [path, session, epoch]);

  return feed;
}

export function useLobby(): { lobby: Lobby | undefined; isDown: boolean } {
  const { message, isDown } = useFeed<LobbyMessage>("/lobby/live", "lobby");
  return { lobby: message?.lobby, isDown };
}

/** The visitor's unfinished games, those awaiting their move first and those among bots last. */
export const myGames = new Store<OwnTable[]>([]);

/** The same, but null until the server has told this visitor's. */
export const gamesNews = new Store<OwnTable[] | null>(null);

function listedGames({ games, among_bots }: GamesMessage): OwnTable[] {
  return [...games, ...among_bots.map((table) => ({ ...table, my_seats: [], my_turn: false }))];
}

/** The same list, for as long as a table's socket carries it. */
const gamesFromTable = new Store<OwnTable[] | null>(null);

/** Takes the list from a table's socket, which leaves that table out. Nulls say that it has closed. */
export function takeGamesFromTable(others: GamesMessage | null, table: Table | null): void {
  gamesFromTable.set(others && table && [...listedTable(table), ...listedGames(others)]);
}

function listedTable(table: Table): OwnTable[] {
  const { id, game, options, clock, opening, rated, tournament, status, seats } = table;
  const my_seats = table.mine.map(({ seat }) => seat);
  const my_turn = my_seats.some((seat) => table.to_act.includes(seat));
  if (status === "over" || my_seats.length === 0) return [];
  return [
    { id, game, options, clock, opening, rated, tournament, status, seats, my_seats, my_turn },
  ];
}

/** Keeps `myGames` current. It draws nothing, and the app mounts it once. */
export function MyGamesFeed() {
  const isKnown = Boolean(useStore(me));
  const fromTable = useStore(gamesFromTable);
  const path = isKnown && !fromTable ? "/me/games/live?challenges=true" : null;
  const feed = useFeed<GamesMessage>(path, "games");
  const { message, refusal } = feed;
  // This socket needs a session, so it is the first to fail when one ends.
  useEffect(() => {
    if (feed.isDown || refusal) checkIdentity();
  }, [feed]);
  useEffect(() => {
    const games = isKnown ? (fromTable ?? (message && listedGames(message))) : null;
    // From one socket to the next, the last list stands.
    if (!games && isKnown && !refusal) return;
    gamesNews.set(games);
    myGames.set(games ?? []);
  }, [isKnown, fromTable, message, refusal]);
  return null;
}
