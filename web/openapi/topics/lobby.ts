import type { Topic } from "../operation";
import { exactly, flag, integer, list, named, nullable, object, optional, text } from "../schema";
import { challengesMessage, withChallenges } from "./challenges";
import { occupant, seat, status } from "./table";
import { gameTerms, requestedTerms } from "./terms";
import { tournamentSummary } from "./tournaments";

export const tableSummary = {
  id: text(),
  ...gameTerms,
  rated: flag(),
  tournament: nullable(text()),
  status,
  seats: list(occupant),
};

const listedTable = named("ListedTable", object(tableSummary));
const ownGames = list(
  named("OwnTable", object({ ...tableSummary, my_seats: list(seat), my_turn: flag() })),
  "The caller's unfinished tables, those that await them first",
);
const ownLists = {
  games: ownGames,
  among_bots: list(listedTable, "The running games among bots that the caller made"),
};

const seek = named(
  "Seek",
  object({
    id: text(),
    ...gameTerms,
    rated: flag(),
    seeker: occupant,
    table: nullable(text(), "Set once it is paired"),
  }),
);

const listing = named(
  "Lobby",
  object({
    seeks: list(seek),
    open: list(listedTable),
    running: list(listedTable),
    tournaments: list(tournamentSummary),
  }),
);

export const gamesMessage = named("GamesMessage", object({ type: exactly("games"), ...ownLists }));

export const lobby: Topic = {
  name: "Lobby",
  description: "Finding a game, and one's own",
  operations: [
    {
      route: "GET /api/v1/lobby",
      id: "getLobby",
      summary: "List the seeks, listed tables and tournaments",
      token: "ignored",
      reply: listing,
    },
    {
      route: "GET /api/v1/lobby/live",
      id: "followLobby",
      summary: "Follow the lobby on a WebSocket",
      token: "ignored",
      socket: {
        fromServer: [named("LobbyMessage", object({ type: exactly("lobby"), lobby: listing }))],
      },
    },
    {
      route: "GET /api/v1/me/games",
      id: "listMyGames",
      summary: "List the caller's unfinished games, or wait for a turn in one",
      token: "needed",
      query: {
        wait: optional(integer("Waits up to this many seconds, 55 at most, for `my_turn`")),
      },
      reply: object(ownLists),
    },
    {
      route: "GET /api/v1/me/games/live",
      id: "followMyGames",
      summary: "Follow the caller's unfinished games on a WebSocket",
      token: "needed",
      query: withChallenges,
      socket: {
        fromServer: [gamesMessage, challengesMessage],
      },
    },
    {
      route: "POST /api/v1/seeks",
      id: "openSeek",
      summary: "Ask to be paired with whoever asks for the same, replacing an earlier seek",
      token: "needed",
      body: object({ ...requestedTerms, rated: optional(flag()), name: optional(text()) }),
      reply: seek,
      refusals: ["unknown_game", "bad_name", "players_only"],
    },
    {
      route: "POST /api/v1/seeks/{id}/wait",
      id: "waitForSeek",
      summary: "Keep a seek alive, and wait a moment for it to be paired",
      token: "needed",
      reply: seek,
      refusals: ["not_found"],
    },
    {
      route: "POST /api/v1/seeks/{id}/cancel",
      id: "cancelSeek",
      summary: "Withdraw a seek. If the reply has a table, it was too late",
      token: "needed",
      reply: seek,
      refusals: ["not_found"],
    },
  ],
};
