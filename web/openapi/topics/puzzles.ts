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
  text,
  word,
} from "../schema";
import { rating } from "./players";
import { seat } from "./table";
import { gridView } from "./views";

const standing = named(
  "PuzzleStanding",
  object({
    ratings: map(rating, "By game id, for the games in which a puzzle was tried"),
    streak: integer("Puzzles solved in a row at the first try, in any game"),
    best_streak: integer(),
    days: integer("Days in a row on which the day's puzzle was solved"),
  }),
);

const summaryFields = {
  id: text(),
  game: text(),
  view: gridView,
  seat,
  goal: object({
    result: word(["win", "draw"], "What only one action of `seat` keeps"),
    moves: nullable(integer(), "How soon the win comes, in a game that is won by a line"),
  }),
  length: integer("How many right moves solve it, unless the game ends first"),
  rating: integer(),
  missed_days_ago: nullable(integer(), "For a win that was missed in a game of the club"),
  tried: flag("Whether the caller's first try, the only rated one, is behind them"),
  solved: flag("By the caller, at any try. The day's puzzle must have been solved today"),
};
const summary = named("PuzzleSummary", object(summaryFields));
const puzzle = named("Puzzle", object({ ...summaryFields, standing }));

const moves = list(
  text(),
  "All the caller's own moves from the puzzle's position, as in `targets`",
);

const verdict = named(
  "PuzzleVerdict",
  object({
    verdict: word(["right", "wrong", "solved", "shown"]),
    steps: list(
      named("PuzzleStep", object({ action: text(), seat, view: gridView })),
      "Both sides' actions: up to the reply, the wrong move, or else the end of the game",
    ),
    moves_left: integer(),
    slower: flag("Whether the last move, or once it is solved any move, put the win off"),
    result: nullable(
      object({
        solved_first: flag(),
        change: integer("What the first try did to the caller's rating"),
        standing,
      }),
      "Null for `right`, which stores nothing",
    ),
    origin: nullable(
      object({
        log: list(text(), "From the usual opening to the puzzle's position"),
        table: optional(text("Where the win was missed")),
      }),
      "Only for `solved` and `shown`",
    ),
  }),
);

export const puzzles: Topic = {
  name: "Puzzles",
  description: "Positions in which one move keeps the best result. A puzzle's id may be `daily`",
  operations: [
    {
      route: "GET /api/v1/puzzles",
      id: "getPuzzleOverview",
      summary: "List the games with puzzles, the day's puzzle and the latest missed wins",
      token: "optional",
      reply: named(
        "PuzzleOverview",
        object({
          games: map(object({ puzzles: integer(), tried: integer() }), "By game id"),
          daily: nullable(summary),
          day_ends_at: instant,
          missed_wins: list(summary, "The latest first"),
          standing,
        }),
      ),
    },
    {
      route: "GET /api/v1/puzzles/daily",
      id: "getDailyPuzzle",
      summary: "Get the whole club's puzzle of the day, which turns at midnight in Brasília",
      token: "optional",
      reply: puzzle,
      refusals: ["not_found"],
    },
    {
      route: "GET /api/v1/puzzles/next",
      id: "getNextPuzzle",
      summary: "Get a puzzle near the caller's rating. It stays the same until they try one",
      token: "optional",
      query: { game: text() },
      reply: puzzle,
      refusals: ["unknown_game", "no_engine", "not_found"],
    },
    {
      route: "GET /api/v1/puzzles/{id}",
      id: "getPuzzle",
      summary: "Get a puzzle",
      token: "optional",
      reply: puzzle,
      refusals: ["not_found"],
    },
    {
      route: "POST /api/v1/puzzles/{id}/moves",
      id: "judgePuzzleMoves",
      summary: "Have moves judged, and get the replies. Repeating the request is harmless",
      token: "needed",
      body: object({ moves }),
      reply: verdict,
      refusals: ["not_found", "illegal_action"],
    },
    {
      route: "POST /api/v1/puzzles/{id}/solution",
      id: "showPuzzleSolution",
      summary: "Give up, which on a first try is a miss, and get the best play after `moves`",
      token: "needed",
      body: object({ moves: optional(moves) }),
      reply: verdict,
      refusals: ["not_found", "illegal_action"],
    },
    {
      route: "GET /api/v1/players/{nickname}/puzzles",
      id: "getPuzzleStanding",
      summary: "Get a player's puzzle ratings and streaks",
      token: "ignored",
      reply: standing,
      refusals: ["not_found"],
    },
  ],
};
