import type { Topic } from "../operation";
import { flag, instant, integer, list, named, object, optional, text, word } from "../schema";

const settings = {
  name: text("Up to 60 characters. It may be empty"),
  access: word(["open", "members"], "A members' club has no guests and no open sign-up"),
  chat: flag(),
  assistance: flag("Hints, reviews and the analysis board"),
  xml_port: flag("Whether a members' club still takes Velha XML clients"),
};
const club = named("Club", object(settings));

const adminAction = named(
  "AdminAction",
  object({
    id: integer(),
    at: instant,
    admin: text("Their nickname at the time. Empty for a command in the server's shell"),
    kind: text("A word such as `ban`"),
    subject: text("To whom or what it was done"),
    detail: text(),
  }),
);

const setupLink = object({ token: text("What follows the # of the link that `serve` prints") });

export const office: Topic = {
  name: "Office",
  description: "The club's settings, its admins and the record of what they did",
  operations: [
    {
      route: "GET /api/v1/club",
      id: "getClub",
      summary: "Tell the club's name and who may come in",
      token: "ignored",
      reply: club,
    },
    {
      route: "POST /api/v1/admin/club",
      id: "changeClub",
      summary: "Change the settings that are given",
      token: "needed",
      body: object(
        Object.fromEntries(Object.entries(settings).map(([name, each]) => [name, optional(each)])),
      ),
      reply: club,
      refusals: ["bad_name"],
    },
    {
      route: "GET /api/v1/admin/actions",
      id: "listAdminActions",
      summary: "List what admins did, 50 at a time and the newest first",
      token: "needed",
      query: { before: optional(integer("An action's id")) },
      reply: object({ actions: list(adminAction), more: flag() }),
    },
    {
      route: "POST /api/v1/admin/players/{nickname}/admin",
      id: "appointAdmin",
      summary: "Make a player an admin, or an ordinary player again",
      token: "needed",
      body: object({ admin: optional(flag("True by default")) }),
      reply: object({}),
      refusals: ["not_found", "not_allowed", "last_admin"],
    },
    {
      route: "POST /api/v1/setup/check",
      id: "checkSetupLink",
      summary: "Tell whether a set-up link works, leaving it unused",
      token: "ignored",
      body: setupLink,
      reply: object({}),
      refusals: ["bad_setup_link"],
    },
    {
      route: "POST /api/v1/setup",
      id: "useSetupLink",
      summary: "Become the club's first admin",
      token: "needed",
      body: setupLink,
      reply: object({}),
      refusals: ["bad_setup_link", "players_only", "people_only", "not_found", "not_allowed"],
    },
  ],
};
