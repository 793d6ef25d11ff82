import type { Topic } from "../operation";
import { flag, integer, list, named, nullable, object, text, word } from "../schema";
import { frame, start } from "./lessons";

const place = named(
  "DailyPlace",
  object({
    place: integer("From 1. For one that is not listed, the place that it would take"),
    nickname: text("Empty for a guest"),
    score: integer(),
    stars: integer("From 1 to 3"),
    listed: flag("Others see it: it is by a person who has signed up and is not banned"),
  }),
);

export const daily: Topic = {
  name: "Daily challenges",
  description: "An island to score on and an army to beat, the same for the whole club",
  operations: [
    {
      route: "GET /api/v1/daily/{game}",
      id: "getDailyChallenge",
      summary: "Show today's challenge, with the day's best",
      token: "optional",
      reply: named(
        "DailyChallenge",
        object({
          game: text(),
          day: integer("Counted from 1970. It turns when the day's puzzle does"),
          day_ends_at: integer("In milliseconds since 1970"),
          lowest_wins: flag(),
          par: integer("The best score that the server's search found"),
          marks: list(integer(), "The scores that earn a second and a third star"),
          start,
          leaders: list(place, "At most 10. Of equal scores, the earlier comes first"),
          own: nullable(place),
          streak: integer("The days in a row, up to today or yesterday, that the caller scored on"),
          yesterdays_winner: text("A nickname, or empty"),
        }),
      ),
      refusals: ["not_found"],
    },
    {
      route: "POST /api/v1/daily/{game}/{day}/tries",
      id: "tryDailyChallenge",
      summary: "Play a try at a challenge. The caller's best score is kept",
      description:
        "Each request has all the caller's actions from the start, which the server plays again. In Dino World they are Red's moves; in Medium War, Blue's pieces, such as `K24` and `A*04`. A day takes tries until 30 minutes after its end.",
      token: "needed",
      body: object({ actions: list(text()) }),
      reply: named(
        "DailyTry",
        object({
          ruling: word(["go_on", "right", "wrong"]),
          frames: list(frame, "The caller's last action, and the answers to it"),
          score: nullable(integer(), "Null unless the ruling is `right`"),
          stars: integer("0 without a score"),
        }),
      ),
      refusals: ["not_found", "day_over", "bad_notation", "illegal_action", "game_over"],
    },
  ],
};
