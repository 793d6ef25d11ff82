import type { Topic } from "../operation";
import { either, exactly, integer, list, named, object, optional, text, word } from "../schema";
import { ending, occupant, options, seat, table, UNSEEN } from "./table";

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
  ],
};
