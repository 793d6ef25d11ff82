import type { Topic } from "../operation";
import { flag, instant, integer, list, named, nullable, object, optional, text } from "../schema";
import { nickname } from "./accounts";
import { tableSummary } from "./lobby";
import { seat, UNSEEN } from "./table";
import { tournamentSummary } from "./tournaments";

const done = object({});

const person = named(
  "ReportPerson",
  object({
    handle: text("What the admins' routes call them: the nickname, or `guest-ID`"),
    name: text("It may be empty"),
    nickname: optional(nickname),
  }),
);

const report = named(
  "Report",
  object({
    id: integer(),
    at: instant,
    text: text("The line or the name, as it was when reported"),
    line: nullable(object({ table: text(), number: integer() }), "Null for a name"),
    person,
    count: integer("How many have reported it"),
    samples: list(
      object({ by: person, reason: text() }),
      "Up to 5 of the reports. None if they are of the caller or the caller's bot",
    ),
  }),
);

export const moderation: Topic = {
  name: "Moderation",
  description: "Reports, hidden lines of chat, and stopped tables and tournaments",
  operations: [
    {
      route: "POST /api/v1/reports",
      id: "report",
      summary: "Report a line of chat or a name to the admins",
      description:
        "Give `table` with `line` or `seat`, or else `player`. The caller must be able to see it. " +
        "Reporting it again changes nothing.",
      token: "needed",
      body: named(
        "ReportRequest",
        object({
          table: optional(text()),
          line: optional(integer("The number of a line in the table's chat")),
          seat: optional(seat),
          player: optional(nickname),
          reason: optional(text("Up to 200 characters")),
        }),
      ),
      reply: done,
      refusals: [...UNSEEN, "people_only", "not_allowed", "too_many_reports"],
    },
    {
      route: "GET /api/v1/admin/reports",
      id: "listReports",
      summary: "List what is reported, the most reported first and then the oldest",
      token: "needed",
      reply: named(
        "ReportQueue",
        object({ reports: list(report, "The first 100"), count: integer("How many there are") }),
      ),
    },
    {
      route: "POST /api/v1/admin/reports/{id}/dismiss",
      id: "dismissReport",
      summary: "Take an item off the queue",
      token: "needed",
      reply: done,
      refusals: ["not_found"],
    },
    {
      route: "POST /api/v1/admin/tables/{id}/chat/{number}/hide",
      id: "hideLine",
      summary: "Erase a line of chat for everyone, with its reports",
      token: "needed",
      reply: done,
      refusals: ["not_found"],
    },
    {
      route: "GET /api/v1/admin/games",
      id: "listGoingOn",
      summary: "List the unfinished tables and tournaments, unlisted ones too, newest first",
      token: "needed",
      query: { page: optional(integer("From 0. A page has up to 50 of each")) },
      reply: named(
        "GoingOn",
        object({
          tables: list(
            named(
              "UnfinishedTable",
              object({ ...tableSummary, listed: flag(), spectators: flag() }),
            ),
          ),
          tournaments: list(tournamentSummary),
          more: flag("Whether there is a next page"),
        }),
      ),
    },
    {
      route: "POST /api/v1/admin/tables/{id}/stop",
      id: "stopAnyTable",
      summary: "Cancel any unfinished table",
      description: "It counts for nobody. In a tournament, neither entrant scores.",
      token: "needed",
      reply: done,
      refusals: ["not_found", "game_over"],
    },
    {
      route: "POST /api/v1/admin/tournaments/{id}/stop",
      id: "stopAnyTournament",
      summary: "Cancel any unfinished tournament, and its games in progress",
      token: "needed",
      reply: done,
      refusals: ["not_found", "entries_closed"],
    },
  ],
};
