import type { Topic } from "../operation";
import {
  either,
  exactly,
  flag,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  text,
  word,
} from "../schema";
import { misreading } from "./analysis";
import { ending, occupant, options, outcome, seat, table, UNSEEN } from "./table";

const event = word(["resignation", "walkover", "no_show", "timeout", "draw", "cancellation"]);

const record = named(
  "GameRecord",
  object(
    {
      format: exactly("tabuleiro-record"),
      version: integer("2 if it has a `start`, and otherwise 1"),
      game: text(),
      rules_version: integer(),
      chance_version: integer(),
      options,
      seed: text("In hexadecimal"),
      seats: list(occupant),
      entries: list(either([object({ seat, action: text() }), object({ seat, event })])),
      ending,
      winners: list(seat),
      date: optional(text("The day it began, in UTC. Only /me/records gives it")),
      start: optional(
        object(
          { opening: word(["random", "position"]), board: text(), log: list(text()) },
          "What `entries` follow: a set-up board, or the usual one if empty, and then actions",
        ),
      ),
    },
    "All that is needed to replay a finished game",
  ),
);

const listedGame = named(
  "KeptGame",
  object({
    number: integer("From 1"),
    game: text(),
    readable: flag(),
    names: list(text()),
    event: text(),
    date: text("A year, with its month and day if they are known; or empty"),
    opening: list(text(), "Its first actions"),
    winners: nullable(list(seat), "As the file records them"),
    score: nullable(list(integer())),
  }),
);

const openedGame = named(
  "OpenedGame",
  object({
    line: nullable(
      object({
        game: text(),
        start: text(),
        log: list(text()),
        names: list(text()),
        ending: nullable(ending),
        outcome: nullable(outcome),
      }),
      "For /analysis/line; null for a record that cannot be analysed",
    ),
    record: nullable(text(), "The text of one of the club's records, for POST /records"),
    caveats: list(word(["side_guessed", "mirrored", "variations_dropped"])),
  }),
);

export const replays: Topic = {
  name: "Replays",
  description: "Earlier positions, and finished games as files",
  operations: [
    {
      route: "GET /api/v1/tables/{id}/steps/{step}",
      id: "getStep",
      summary: "Show a table as it stood after that many actions of its log",
      token: "optional",
      reply: table,
      refusals: [...UNSEEN, "not_over"],
    },
    {
      route: "GET /api/v1/tables/{id}/record",
      id: "downloadRecord",
      summary: "Download a finished game",
      token: "optional",
      reply: record,
      refusals: [...UNSEEN, "not_over"],
    },
    {
      route: "POST /api/v1/records",
      id: "uploadRecord",
      summary: "Turn a record of up to 1 MiB into a table that can be replayed",
      token: "needed",
      body: record,
      reply: table,
      refusals: ["bad_record", "too_many_attempts", "disk_low"],
    },
    {
      route: "POST /api/v1/game-files/read",
      id: "readGameFile",
      summary: "List the games of a file of up to 4 MiB, or open one",
      description: "The body is the file's bytes, in any format that `tabuleiro show` reads.",
      token: "optional",
      query: {
        game: optional(text("Settles a text that several games could read")),
        pick: optional(integer("The number of the game to open")),
        after: optional(integer("How many games to leave out before the 5,000 that are listed")),
        "WTH.JOU": optional(integer("The size of this list of names, which then starts the body")),
        "WTH.TRN": optional(integer("Likewise, and it comes next")),
      },
      body: text(),
      bodyType: "text/csv",
      reply: named(
        "GameFile",
        object({
          count: integer(),
          games: list(listedGame),
          opened: nullable(openedGame, "The one that was picked, or the only one"),
        }),
      ),
      refusals: ["unknown_game", "no_engine", "bad_notation"],
      detailed: { bad_notation: misreading },
    },
    {
      route: "GET /api/v1/me/records",
      id: "listOwnRecords",
      summary: "Download the caller's finished games, 50 at a time, oldest first",
      token: "needed",
      query: { after: optional(text("The `next` of the page before")) },
      reply: named("OwnRecords", object({ records: list(record), next: nullable(text()) })),
    },
  ],
};
