import type { Topic } from "../operation";
import { integer, list, named, nullable, object, optional, text, tuple, word } from "../schema";
import { line, misreading } from "./analysis";

const source = word(["archive", "club"], "The imported games, or the club's own public ones");

const move = named(
  "ExploredMove",
  object({
    action: text(),
    same: list(text(), "Other actions that are this move, because the position is symmetric"),
    games: integer("Those with no known result too"),
    wins: integer("For the side to move"),
    draws: integer(),
    losses: integer(),
  }),
);

const example = named(
  "ExampleGame",
  object({
    players: tuple(2, object({ name: text("Empty when unknown"), bot_level: nullable(integer()) })),
    event: text(),
    date: text("Such as 2021 or 2021-05-03; empty when unknown"),
    result: word(["first", "second", "draw", "unknown"], "Which seat won"),
    log: list(text(), "The whole game, turned as the line is"),
    at: integer("How many of those actions lead to the position"),
  }),
);

const importReport = named(
  "ArchiveReport",
  object({
    added: integer(),
    known: integer("Games that the archive held already"),
    skipped: integer(),
    first_skipped: list(
      object({
        number: integer("Its place among the file's games, from 1"),
        line: integer("From 1; 0 in a binary file"),
        error: misreading,
      }),
    ),
  }),
);

export const archive: Topic = {
  name: "Archive",
  description: "The opening explorer, and the games that it reads",
  operations: [
    {
      route: "POST /api/v1/analysis/explore",
      id: "exploreLine",
      summary: "Count the moves that were played at the end of a line",
      description:
        "Mirror images and transpositions are merged. With no `source` it takes the archive, unless that has no games of this kind.",
      token: "optional",
      body: object({ game: line.game, start: line.start, log: line.log, source: optional(source) }),
      reply: named(
        "Exploration",
        object({
          source,
          source_games: integer("How many games of this kind the source has in all"),
          depth: integer("How many of each game's first moves are counted"),
          opening: nullable(text(), "The last named position along the line"),
          moves: list(move, "The most played first"),
          examples: list(example, "The last games to be added that went through the position"),
        }),
      ),
      refusals: ["unknown_game", "no_engine", "bad_notation", "no_assistance", "assistance_off"],
      detailed: { bad_notation: misreading },
    },
    {
      route: "GET /api/v1/admin/archive",
      id: "getArchive",
      summary: "Count the archive's games",
      token: "needed",
      reply: named(
        "ArchiveSizes",
        object({
          archives: list(
            object({
              game: text(),
              games: integer(),
              companions: list(text(), "The files in which a format keeps its names"),
            }),
          ),
          largest_upload: integer("In bytes"),
        }),
      ),
    },
    {
      route: "POST /api/v1/admin/archive/import",
      id: "importGames",
      summary: "Add the games of one file to the archive",
      description:
        "It replies when all are stored. Sending the file again adds only what is missing.",
      token: "needed",
      query: {
        game: text(),
        name: optional(text("The file's, for the log")),
        companions: optional(
          text("Files of names that come first in the body, as WTH.JOU:BYTES,WTH.TRN:BYTES"),
        ),
      },
      body: text("WTHOR, PGN, GGF or a list with one game a line"),
      bodyType: "application/octet-stream",
      reply: importReport,
      refusals: ["unknown_game", "no_engine", "bad_notation", "disk_low"],
      detailed: { bad_notation: misreading },
    },
    {
      route: "POST /api/v1/admin/archive/empty",
      id: "emptyArchive",
      summary: "Remove all the archive's games of one kind",
      token: "needed",
      body: object({ game: text() }),
      reply: object({}),
      refusals: ["unknown_game", "no_engine"],
    },
  ],
};
