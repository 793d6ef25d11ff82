import type { Operation, Topic } from "../operation";
import { refusal } from "../refusals";
import {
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
import { ending, outcome, seat, UNSEEN } from "./table";
import { gridView } from "./views";

export const line = {
  game: text(),
  start: optional(text("A set-up position; empty for the usual start")),
  log: optional(list(text(), "The actions played from there")),
  ending: optional(nullable(ending)),
  outcome: optional(nullable(outcome)),
};

const replayed = {
  game: text(),
  scale: named(
    "Scale",
    word(["margin", "speed"], "Whether a score counts discs, or how early the win comes"),
  ),
  start: text(),
  log: list(text()),
  ending: nullable(ending),
  outcome: nullable(outcome),
  positions: list(
    named(
      "StudiedPosition",
      object({ view: gridView, mover: nullable(seat), outcome: nullable(outcome) }),
    ),
    "Before the first action and after each",
  ),
};

const replayedLine = named("Replayed", object(replayed));

const scoreFields = {
  action: text(),
  score: number("For the seat that plays it. Zero is a draw"),
  exact: flag(),
  chances: integer("The expected result, from 0 to 1000"),
  moves_to_win: nullable(integer()),
};
const score = named("ScoredAction", object(scoreFields));

const verdict = word(["best", "good", "inaccuracy", "mistake", "blunder"]);

const reviewedMove = named(
  "ReviewedMove",
  object({
    seat,
    played: score,
    best: score,
    verdict,
  }),
);

export const misreading = named(
  "Misreading",
  refusal(["bad_notation"], {
    game: text(),
    flaw: word([
      "not_a_move",
      "ambiguous",
      "illegal_move",
      "after_the_end",
      "needless_pass",
      "wrong_side",
      "bad_board",
      "floating_piece",
      "two_winners",
      "wrong_counts",
      "already_won",
      "wrong_turn",
      "bad_record",
      "other_rules",
      "other_format",
      "table_link",
      "no_game",
      "contradiction",
    ]),
    move: nullable(integer(), "Counted from 1"),
    text: text(
      "What could not be read; a format's id for `other_format`, a table's for `table_link`",
    ),
    legal: list(text()),
    example: text(),
    fits: nullable(text(), "Another game that the text would do for"),
  }),
);

function study(verb: string, id: string, summary: string, body: Fields, reply: Schema): Operation {
  return {
    route: `POST /api/v1/analysis/${verb}`,
    id,
    summary,
    token: "optional",
    body: object(body),
    reply,
    refusals: ["unknown_game", "no_engine", "bad_notation", "no_assistance", "assistance_off"],
    detailed: { bad_notation: misreading },
  };
}

const retry = study(
  "retry",
  "retryAction",
  "Judge another action in place of a line's last, as a review would",
  { ...line, action: optional(text("Leave it out to be shown the best")) },
  named(
    "Retry",
    object({
      solved: flag("Whether the action is no fault"),
      verdict: nullable(verdict, "Null for the line's own last action, which never solves it"),
      tried: score,
      line: replayedLine,
    }),
  ),
);

export const analysis: Topic = {
  name: "Analysis",
  description: "Scores and reviews, for the games that have an engine",
  operations: [
    study(
      "read",
      "readGame",
      "Read a game in any notation that it has",
      { game: text(), text: text() },
      named("Reading", object({ ...replayed, names: list(text()), games_left_out: integer() })),
    ),
    study("line", "replayLine", "Show each position of a line", line, replayedLine),
    study(
      "export",
      "exportLine",
      "Write a line in each notation",
      {
        ...line,
        names: optional(list(text())),
        shown: optional(integer("How many actions lead to the position to write")),
      },
      object({
        exports: list(named("Export", object({ format: text(), extension: text(), text: text() }))),
      }),
    ),
    study(
      "scores",
      "scoreActions",
      "Score every legal action at the end of a line, best first",
      { ...line, deep: optional(flag()) },
      object({ scores: list(score) }),
    ),
    study(
      "review",
      "reviewLine",
      "Judge each action of a line. Ask again until it is complete",
      {
        ...line,
        opening_length: optional(integer("A table's. So many first actions go unjudged")),
      },
      named(
        "Review",
        object({
          complete: flag(),
          chances: list(nullable(integer()), "For each position, the first seat's expected result"),
          moves: list(nullable(reviewedMove)),
          withheld: list(integer(), "The positions left unscored because of a running contest"),
          turning_point: nullable(
            object({ index: integer(), kind: word(["lost_the_game", "missed_the_win"]) }),
          ),
        }),
      ),
    ),
    study(
      "best-line",
      "findBestLine",
      "Follow the best action from the end of a line, up to eight times",
      line,
      named("BestLine", object({ moves: list(object({ seat, action: text() })) })),
    ),
    { ...retry, refusals: [...(retry.refusals ?? []), "illegal_action"] },
    study(
      "arrange",
      "arrangePosition",
      "Turn pieces on a board into the start of a line, or learn what is wrong with them",
      {
        game: text(),
        cells: list(nullable(seat), "The owner of each cell, row by row from the top left"),
        mover: seat,
      },
      replayedLine,
    ),
    {
      route: "POST /api/v1/tables/{id}/hint",
      id: "getHint",
      summary: "Suggest an action in a casual game",
      token: "needed",
      body: object({ seat }),
      reply: named(
        "Hint",
        object({ ...scoreFields, log: list(text(), "The position that it is for") }),
      ),
      refusals: [
        ...UNSEEN,
        "no_engine",
        "no_assistance",
        "assistance_off",
        "not_your_seat",
        "not_started",
        "not_your_turn",
        "game_over",
      ],
    },
  ],
};
