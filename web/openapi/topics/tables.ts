import type { Topic } from "../operation";
import { anyRefusal } from "../operation";
import {
  either,
  exactly,
  flag,
  integer,
  list,
  map,
  named,
  nothing,
  number,
  object,
  optional,
  text,
} from "../schema";
import { challengesMessage, withChallenges } from "./challenges";
import { chatHiddenMessage, chatMessage } from "./chat";
import { gamesMessage } from "./lobby";
import { presenceMessage } from "./presence";
import {
  inviteFields,
  options,
  requestedClock,
  requestedOpening,
  seat,
  switches,
  table,
  UNSEEN,
} from "./table";

const action = {
  seat,
  n: integer("From `mine`. Repeating an accepted number and action changes nothing"),
  action: text("One of the seat's `legal` actions"),
};

const messageId = either([number(), text(), nothing], "Chosen by the client, up to 64 bytes");

const changes = named(
  "TableChanges",
  map(
    {},
    "What changed since the last table on this socket. A change that is not an object is the " +
      "new value, and so is what an object holds under `=`. Any other object amends the old " +
      "object or list: each key is a field, or places from 0 joined by commas, and its value is " +
      "the change for each. A list's length appends. After that, a `view.targets` that is a list " +
      "of cells stands for the object of their coordinates, such as `f5`, and a `legal` that is " +
      "the text `targets` for the keys of `view.targets`",
  ),
);

export const tables: Topic = {
  name: "Tables",
  description: "Playing and watching, alike in every game",
  operations: [
    {
      route: "POST /api/v1/tables",
      id: "createTable",
      summary: "Set a table",
      token: "needed",
      body: named(
        "TableRequest",
        object({
          game: text(),
          seats: list(text(), "In turn order, each `me`, `open` or `bot:LEVEL`"),
          names: optional(
            list(text(), "One a seat, or empty. The first `me` defaults to the caller's name"),
          ),
          options: optional(options),
          rated: optional(flag()),
          clock: requestedClock,
          ...Object.fromEntries(Object.entries(switches).map(([name, on]) => [name, optional(on)])),
          chat: optional(flag("True by default")),
          opening: requestedOpening,
          start: optional(text("A set-up board, as on the analysis board")),
          log: optional(
            list(text(), "With this or `start`, an unrated game against a bot begins there"),
          ),
        }),
      ),
      reply: table,
      refusals: [
        "unknown_game",
        "bad_name",
        "players_only",
        "too_many_bot_games",
        "disk_low",
        "no_engine",
        "bad_notation",
        "illegal_action",
        "game_over",
        "no_assistance",
        "assistance_off",
      ],
    },
    {
      route: "GET /api/v1/tables/{id}",
      id: "getTable",
      summary: "Look at a table, or wait for it to change",
      token: "optional",
      query: {
        after: optional(integer("Waits until `revision` is above this")),
        wait: optional(integer("For at most this many seconds: 25 by default, 55 at most")),
      },
      reply: table,
      refusals: UNSEEN,
    },
    {
      route: "POST /api/v1/tables/{id}/join",
      id: "joinTable",
      summary: "Take the first open seat, unless already seated",
      token: "needed",
      body: object({
        name: optional(text()),
        invite: optional(text("The key in an invite's `url`")),
      }),
      reply: table,
      refusals: [...UNSEEN, "bad_name", "bad_invite", "players_only", "table_full", "game_over"],
    },
    {
      route: "POST /api/v1/tables/{id}/actions",
      id: "act",
      summary: "Play an action; the reply comes once it is durable",
      token: "needed",
      body: named("NumberedAction", object(action)),
      reply: table,
      refusals: [
        ...UNSEEN,
        "bad_notation",
        "not_your_seat",
        "not_started",
        "game_over",
        "not_your_turn",
        "wrong_number",
        "illegal_action",
      ],
    },
    {
      route: "POST /api/v1/tables/{id}/resign",
      id: "resign",
      summary: "Give up a seat. The host of a table that is still waiting cancels it",
      token: "needed",
      body: object({ seat }),
      reply: table,
      refusals: [...UNSEEN, "not_your_seat", "game_over"],
    },
    {
      route: "POST /api/v1/tables/{id}/stop",
      id: "stopTable",
      summary: "Cancel a game among bots, or a waiting table with no host, that the caller made",
      token: "needed",
      reply: table,
      refusals: [...UNSEEN, "not_host"],
    },
    {
      route: "GET /api/v1/tables/{id}/invite",
      id: "getTableInvite",
      summary: "Get the addresses at which others join and watch",
      token: "optional",
      reply: named(
        "TableInvite",
        object({ ...inviteFields, watch_url: text("It never holds the invite's key") }),
      ),
      refusals: UNSEEN,
    },
    {
      route: "GET /api/v1/tables/{id}/live",
      id: "followTable",
      summary: "Follow a table, and play at it, on a WebSocket",
      description: "Sends the whole table at once and after every change that the caller may see.",
      token: "optional",
      query: {
        chat: optional(flag("Also sends the chat")),
        presence: optional(flag("Also sends who is connected")),
        changes: optional(flag("After the first table, may send only what changed")),
        spectator: optional(flag("Treats the caller as a stranger, even at their own table")),
        games: optional(flag("Also sends the caller's other unfinished games")),
        ...withChallenges,
      },
      socket: {
        fromServer: [
          named("TableMessage", object({ type: exactly("table"), table })),
          named("TableChangesMessage", object({ type: exactly("table_changes"), table: changes })),
          named(
            "ReplyMessage",
            either([
              object({ type: exactly("reply"), id: messageId, revision: integer() }),
              object({ type: exactly("reply"), id: messageId, error: anyRefusal }),
            ]),
          ),
          chatMessage,
          chatHiddenMessage,
          presenceMessage,
          gamesMessage,
          challengesMessage,
        ],
        fromClient: [
          named(
            "ActionMessage",
            object({ type: exactly("action"), id: optional(messageId), ...action }),
          ),
        ],
      },
    },
  ],
};
