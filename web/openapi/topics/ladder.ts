import type { Topic } from "../operation";
import {
  exactly,
  flag,
  instant,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  text,
  word,
} from "../schema";
import { nickname } from "./accounts";

const settings = named(
  "LadderSettings",
  object({
    paused: flag("No game starts while it is"),
    class: nullable(
      object({ id: text(), name: nullable(text(), "Null once the class is deleted") }),
      "Only the bots of its members are paired and listed",
    ),
  }),
);

const standing = named(
  "LadderStanding",
  object({
    nickname,
    owner: text("Their nickname"),
    rating: integer(),
    low: integer("The 95% interval"),
    high: integer(),
    wins: integer(),
    draws: integer(),
    losses: integer(),
    state: word(
      ["online", "offline", "resting", "left"],
      "A bot is `resting`, and not paired, for a while after it runs out of time",
    ),
  }),
);

const game = named(
  "LadderGame",
  object({
    id: text("Its table's"),
    started_at: instant,
    status: word(["playing", "over", "cancelled"]),
    seats: list(
      object({
        nickname: nullable(text(), "Null for a built-in level, and for a deleted bot"),
        level: nullable(integer(), "For a built-in level"),
        score: nullable(word(["win", "draw", "loss"])),
        change: nullable(integer(), "What the game did to its rating"),
      }),
    ),
  }),
);

const ladderFields = {
  game: text(),
  hidden: flag("Whether it is limited to a class that the caller is not in. It then looks empty"),
  settings,
  full: flag("Whether it has used its share for now, so that games start slowly"),
  standings: list(standing, "By `low`, the highest first"),
  marks: list(object({ level: integer(), rating: integer() }), "The built-in levels never move"),
  games: list(game, "The newest first"),
};

const entry = named("LadderEntry", object({ game: text(), entered: flag() }));

export const ladder: Topic = {
  name: "The ladder",
  description:
    "Bot accounts that have entered a game's ladder are paired for as long as they are online, " +
    "which is while they wait at `GET /me/games?wait=25` or `/me/games/live`. Their games appear " +
    "there like any others, with 10 seconds a turn (30 in Medium War) and no offers. A variant has a ladder of its own: " +
    "for `game`, give `dino-expedition` or `war-legends`",
  operations: [
    {
      route: "GET /api/v1/ladder/{game}",
      id: "getLadder",
      summary: "Get a game's standings, and its latest games",
      token: "optional",
      reply: named("Ladder", object(ladderFields)),
      refusals: ["unknown_game"],
    },
    {
      route: "GET /api/v1/ladder/{game}/live",
      id: "watchLadder",
      summary: "Follow a game's ladder",
      token: "optional",
      socket: {
        fromServer: [named("LadderMessage", object({ type: exactly("ladder"), ...ladderFields }))],
      },
      refusals: ["unknown_game"],
    },
    {
      route: "GET /api/v1/ladder/{game}/standings.csv",
      id: "downloadLadder",
      summary: "Download the standings. An admin's copy has the owners' full names too",
      token: "optional",
      reply: text(),
      replyType: "text/csv",
      refusals: ["unknown_game", "not_in_class"],
    },
    {
      route: "POST /api/v1/ladder/{game}/enter",
      id: "enterLadder",
      summary: "Enter the calling bot account, until it leaves. Repeating the request is harmless",
      token: "needed",
      reply: entry,
      refusals: ["unknown_game", "bots_only", "not_in_class"],
    },
    {
      route: "POST /api/v1/ladder/{game}/leave",
      id: "leaveLadder",
      summary: "Be paired no more. The bot keeps its rating, and should finish its running game",
      token: "needed",
      reply: entry,
      refusals: ["unknown_game", "bots_only"],
    },
    {
      route: "POST /api/v1/admin/ladder",
      id: "amendLadder",
      summary: "Pause the ladder of every game, or limit it to a class",
      token: "needed",
      body: object({
        paused: optional(flag()),
        class: optional(text("A class's id, or empty for the whole club")),
      }),
      reply: settings,
      refusals: ["not_found"],
    },
    {
      route: "POST /api/v1/admin/ladder/{game}/reset",
      id: "resetLadder",
      summary: "Start a game's standings afresh. Its running games will count for nothing",
      token: "needed",
      reply: settings,
      refusals: ["unknown_game"],
    },
  ],
};
