import type { Topic } from "../operation";
import {
  flag,
  instant,
  integer,
  list,
  map,
  named,
  nullable,
  object,
  optional,
  type Schema,
  text,
  word,
} from "../schema";
import { botAccountMark, nickname } from "./accounts";
import { ending, occupant, seat, UNSEEN } from "./table";

export const tally = named(
  "Tally",
  object({ wins: integer(), losses: integer(), draws: integer() }),
);
export const rating = named(
  "Rating",
  object({ value: integer(), deviation: integer(), provisional: flag() }, "Glicko-2"),
);

const player = {
  id: integer(),
  nickname,
  name: text("The full name for the player themselves and a bot's owner; otherwise the nickname"),
  bot_account: botAccountMark,
  online: flag("Whether they follow their games or a table, as every open page does"),
  tally,
};

const gameFigures = named(
  "GameFigures",
  object({
    tally,
    rating: nullable(rating),
    history: list(
      named("RatingPoint", object({ at: instant, rating: integer(), change: integer() })),
      "The last 200 rated games, oldest first",
    ),
  }),
);

const climb = map(
  named(
    "Rung",
    object({
      beaten: nullable(integer("The highest built-in level beaten with no hint or takeback")),
      next: nullable(integer("The level to try now; null at the top")),
    }),
  ),
  "By game id for the classic rules, and by such as `dino-expedition` for a variant",
);

const preference = named(
  "Preference",
  object({
    options: map(text(), "Every option of the game"),
    source: word(
      ["usual", "suggested", "chosen"],
      "A variant is `suggested` to whoever has finished a game and has `chosen` nothing",
    ),
  }),
);

const pastGame = object({
  table: text("The table's id"),
  game: text(),
  ended_at: instant,
  ending,
  score: word(["win", "loss", "draw"]),
  rating_change: nullable(integer()),
  opponents: list(occupant),
});

const page = optional(integer("From 1"));

function pageOf(item: Schema): Schema {
  return named(
    `${item.title}Page`,
    object({ items: list(item), total: integer(), pages: integer() }),
  );
}

export const players: Topic = {
  name: "Players",
  description: "What anyone may know about registered players",
  operations: [
    {
      route: "GET /api/v1/players",
      id: "listPlayers",
      summary: "List players, 25 a page",
      token: "optional",
      query: {
        page,
        search: optional(text("Part of a nickname, regardless of case and accents")),
        sort: optional(
          word(["id", "name", "nickname", "rating"], "`name` is the same as `nickname`"),
        ),
        kind: optional(
          word(["all", "people", "bots"], "By default `people` for a ranking, and otherwise `all`"),
        ),
        game: optional(text("Lists this game's figures, instead of the total and the best rating")),
      },
      reply: pageOf(
        named(
          "ListedPlayer",
          object({
            ...player,
            rating: nullable(rating),
            place: optional(
              integer(
                "For a rated player, with `sort=rating` and no `search`. Equal ratings share one",
              ),
            ),
          }),
        ),
      ),
      refusals: ["unknown_game"],
    },
    {
      route: "GET /api/v1/players/{nickname}",
      id: "getProfile",
      summary: "Show a player's figures",
      description:
        "`head_to_head` has the caller's results against them, if the caller is someone else.",
      token: "optional",
      reply: named(
        "Profile",
        object({
          ...player,
          owner: optional(text("For a bot account, the nickname of the player who made it")),
          games: map(gameFigures, "By game id"),
          climb,
          head_to_head: optional(tally),
        }),
      ),
      refusals: ["not_found"],
    },
    {
      route: "GET /api/v1/players/{nickname}/games",
      id: "listPastGames",
      summary: "List a player's finished games, latest first, 10 a page",
      token: "ignored",
      query: { page },
      reply: pageOf(named("PastGame", pastGame)),
      refusals: ["not_found"],
    },
    {
      route: "GET /api/v1/me/climb",
      id: "getClimb",
      summary: "Show the bots that the caller has beaten",
      token: "optional",
      reply: named("OwnClimb", object({ climb })),
    },
    {
      route: "GET /api/v1/me/preferences",
      id: "getPreferences",
      summary: "Show the options that the caller's forms start with. No table takes them unasked",
      token: "optional",
      reply: named(
        "Preferences",
        object({ preferences: map(preference, "By game id, for the games that have a variant") }),
      ),
    },
    {
      route: "POST /api/v1/me/preferences/{game}",
      id: "chooseOptions",
      summary: "Choose them for one game",
      token: "needed",
      body: object({ options: map(text()) }),
      reply: preference,
      refusals: ["unknown_game"],
    },
    {
      route: "GET /api/v1/tables/{id}/ratings",
      id: "getTableRatings",
      summary: "Show what a table's game did to its players' ratings",
      token: "optional",
      reply: named(
        "TableRatings",
        object({
          changes: list(object({ seat, rating: integer("After the game"), change: integer() })),
          too_short: flag("The game was rated, but someone never moved"),
        }),
      ),
      refusals: UNSEEN,
    },
  ],
};
