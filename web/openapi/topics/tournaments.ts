import type { Operation, Topic } from "../operation";
import type { Code } from "../refusals";
import {
  exactly,
  type Fields,
  flag,
  integer,
  list,
  named,
  nullable,
  number,
  object,
  optional,
  type Schema,
  text,
  word,
} from "../schema";
import { inviteFields, occupant } from "./table";
import { gameTerms, requestedTerms } from "./terms";

const format = named("TournamentFormat", word(["swiss", "round_robin"]));
const entrant = integer("An entrant's number");
const entrantStatus = named("EntrantStatus", word(["active", "withdrawn", "absent", "removed"]));
const result = named(
  "RoundResult",
  word(["pending", "win", "draw", "loss", "forfeit_win", "forfeit_loss", "bye", "stopped"]),
);
const cycles = integer("In a round robin, how often each pair meets");
const noShow = integer("The seconds that each seat has for its first turn");
const pause = integer("The seconds between rounds");

const rated = flag("Its games are rated, so it takes no guest or built-in bot");
const inviteOnly = flag("Joining needs the key in the host's invite");
const chat = flag("Its tables have a chat");
const classId = text("The id of the class whose members alone may join");
const startsAt = integer("When it starts by itself, in milliseconds since 1970");
const inviteRenewals = integer("How often the invite's key has changed");
const invite = named("Invite", object(inviteFields));

const summary = {
  id: text("`/tournaments/ID` is its page"),
  name: text(),
  ...gameTerms,
  format,
  cycles,
  no_show: noShow,
  pause,
  listed: flag(),
  rated,
  invite_only: inviteOnly,
  chat,
  class: nullable(classId),
  starts_at: nullable(startsAt),
  status: word(["open", "running", "finished", "cancelled"]),
  rounds: integer("How many are planned"),
  round: integer("How many are paired"),
  entrants: integer("How many are active"),
};

export const tournamentSummary = named("TournamentSummary", object(summary));

const standingFields = {
  entrant,
  who: occupant,
  status: entrantStatus,
  place: integer(),
  points: number(),
  wins: integer(),
  draws: integer(),
  losses: integer(),
  buchholz: number(),
  sonneborn_berger: number(),
  head_to_head: number(),
  results: list(nullable(result), "By round"),
};

const pairingFields = {
  entrants: list(entrant, "In turn order; only one for a bye"),
  results: list(result),
  table: nullable(text()),
};
const pairing = named("Pairing", object(pairingFields));

function anyOfThe(fields: Record<string, Schema>): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, optional(field)]));
}

const changes = named(
  "TournamentChanges",
  object({
    ...summary,
    invite_renewals: inviteRenewals,
    order: list(entrant, "The entrants of the standings, best first"),
    standings: list(object({ ...anyOfThe(standingFields), entrant }), "Only what changed"),
    pairings: list(
      object({ ...anyOfThe(pairingFields), board: integer("Its place in the list, from 0") }),
      "Only what changed",
    ),
  }),
);

const state = {
  tournament: named(
    "Tournament",
    object({
      ...summary,
      invite_renewals: inviteRenewals,
      standings: list(named("Standing", object(standingFields))),
      pairings: list(pairing, "Of the latest round"),
    }),
  ),
  you: object({
    host: flag(),
    entrant: nullable(entrant),
    status: nullable(entrantStatus),
    table: nullable(text(), "The caller's game in progress"),
    needs: nullable(
      word(["membership", "account", "invite"]),
      "What the caller lacks to join: a place in its class, an account, or the key",
    ),
  }),
  next_round_ms: nullable(
    integer(),
    "Between rounds or before `starts_at`, the time until the next",
  ),
};
const reply = named("TournamentState", object(state));

const ONE = "/api/v1/tournaments/{id}";

function reading(path: string, id: string, what: string, given: Partial<Operation>): Operation {
  return {
    route: `GET ${ONE}${path}`,
    id,
    summary: what,
    token: "optional",
    refusals: ["not_found"],
    ...given,
  };
}

function command(
  verb: string,
  id: string,
  what: string,
  refusals: Code[],
  body?: Schema,
): Operation {
  return {
    route: `POST ${ONE}/${verb}`,
    id,
    summary: what,
    token: "needed",
    body,
    reply,
    refusals: ["not_found", ...refusals],
  };
}

const CSV = { reply: text(), replyType: "text/csv" };

export const tournaments: Topic = {
  name: "Tournaments",
  description: "Round robin and Swiss. An entrant's games appear in `GET /api/v1/me/games`",
  operations: [
    {
      route: "GET /api/v1/tournaments",
      id: "listTournaments",
      summary: "List the caller's tournaments and the listed ones",
      token: "optional",
      reply: named(
        "TournamentLists",
        object({
          mine: list(tournamentSummary),
          current: list(tournamentSummary),
          finished: list(tournamentSummary),
        }),
      ),
    },
    {
      route: "POST /api/v1/tournaments",
      id: "createTournament",
      summary: "Open a tournament, as its host",
      token: "needed",
      body: named(
        "TournamentRequest",
        object({
          ...requestedTerms,
          format,
          name: optional(text()),
          rounds: optional(integer("Of a Swiss")),
          cycles: optional(cycles),
          no_show: optional(noShow),
          pause: optional(pause),
          listed: optional(
            flag("True by default, unless it is `invite_only`. Never with a `class`"),
          ),
          rated: optional(rated),
          invite_only: optional(inviteOnly),
          chat: optional(flag("True by default")),
          class: optional(classId),
          starts_at: optional(startsAt),
        }),
      ),
      reply,
      refusals: [
        "unknown_game",
        "bad_name",
        "too_many_tournaments",
        "bad_start_time",
        "not_admin",
        "not_found",
      ],
    },
    reading("", "getTournament", "Show the standings and the latest round", { reply }),
    reading("/live", "followTournament", "Follow a tournament on a WebSocket", {
      query: { changes: optional(flag("Send only what changed, until the next round")) },
      socket: {
        fromServer: [
          named("TournamentMessage", object({ type: exactly("tournament"), ...state })),
          named(
            "TournamentChangesMessage",
            object({ type: exactly("tournament_changes"), ...state, tournament: changes }),
          ),
        ],
      },
    }),
    reading("/rounds/{number}", "getRound", "Show a round, counted from 1", {
      reply: named("Round", object({ pairings: list(pairing) })),
    }),
    reading(
      "/invite",
      "getTournamentInvite",
      "Get the address to enter at; the host's has the key",
      {
        reply: invite,
      },
    ),
    {
      ...command("invite", "renewTournamentInvite", "As the host, change the invite's key", [
        "not_host",
        "not_allowed",
      ]),
      reply: invite,
    },
    reading("/standings.csv", "downloadStandings", "Download the standings", CSV),
    reading("/games.csv", "downloadTournamentGames", "Download the results of the games", CSV),
    command(
      "join",
      "joinTournament",
      "Enter, unless already entered",
      [
        "bad_name",
        "entries_closed",
        "tournament_full",
        "removed_by_host",
        "bad_invite",
        "players_only",
        "not_in_class",
      ],
      object({ name: optional(text()), invite: optional(text("The key in the host's link")) }),
    ),
    command("withdraw", "withdrawFromTournament", "Leave", ["entries_closed"]),
    command(
      "bots",
      "addBuiltInBot",
      "As the host, enter a built-in bot",
      ["not_host", "entries_closed", "tournament_full", "not_allowed"],
      object({ level: integer("From 0 to 10") }),
    ),
    command(
      "remove",
      "removeEntrant",
      "As the host, remove an entrant",
      ["not_host", "entries_closed", "not_allowed"],
      object({ entrant }),
    ),
    command("start", "startTournament", "As the host, pair the first round", [
      "not_host",
      "entries_closed",
      "too_few_entrants",
    ]),
    command("end", "endTournament", "As the host, end it early", ["not_host"]),
  ],
};
