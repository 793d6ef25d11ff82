import type { Topic } from "../operation";
import { flag, integer, list, named, nullable, object, text, word } from "../schema";
import { options, outcome, seat } from "./table";
import { view } from "./views";

const lesson = named(
  "Lesson",
  object({
    id: text("`/lessons/ID` is its page"),
    game: text(),
    done: flag("The caller has done every step"),
    steps: list(
      object({
        id: text(),
        done: flag(),
        faults: list(text(), "What a wrong try may be told, besides `unfinished`"),
      }),
    ),
  }),
);

export const frame = named(
  "LessonFrame",
  object(
    {
      last: nullable(object({ seat, action: text() }), "What led to it; null at the start"),
      view,
      to_act: list(seat),
      legal: list(text(), "The learner's actions"),
      outcome: nullable(outcome),
    },
    "A moment of a try, as the learner may see it",
  ),
);

export const start = named(
  "LessonStart",
  object({
    seats: integer("How many the game has"),
    seat: integer("The learner's"),
    options,
    frame,
  }),
);

export const lessons: Topic = {
  name: "Lessons",
  description: "Short steps that teach each game on its own board",
  operations: [
    {
      route: "GET /api/v1/lessons",
      id: "listLessons",
      summary: "List the lessons, with the caller's progress",
      token: "optional",
      reply: object({ lessons: list(lesson) }),
    },
    {
      route: "GET /api/v1/lessons/{id}/steps/{step}",
      id: "getLessonStep",
      summary: "Show where a step starts",
      token: "optional",
      reply: start,
      refusals: ["not_found"],
    },
    {
      route: "POST /api/v1/lessons/{id}/steps/{step}/tries",
      id: "tryLessonStep",
      summary: "Judge a try at a step. A right one counts for the caller",
      description:
        "The server keeps no try, so each request has all the learner's actions from the start of the step. An action after the ruling is refused with `game_over`.",
      token: "optional",
      body: object({ actions: list(text(), "At most 60") }),
      reply: named(
        "LessonTry",
        object({
          ruling: word(["go_on", "right", "wrong"]),
          fault: nullable(text(), "What is wrong with it"),
          frames: list(frame, "The learner's last action, and the answers to it"),
        }),
      ),
      refusals: ["not_found", "bad_notation", "illegal_action", "game_over"],
    },
    {
      route: "GET /api/v1/lessons/{id}/steps/{step}/solution",
      id: "getLessonSolution",
      summary: "Show a right try, which counts for nobody",
      token: "optional",
      reply: object({ frames: list(frame, "One for each action") }),
      refusals: ["not_found"],
    },
  ],
};
