import type { Operation, Topic } from "../operation";
import type { Code } from "../refusals";
import {
  flag,
  instant,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  type Schema,
  text,
  word,
} from "../schema";
import { nickname } from "./accounts";
import { inviteFields } from "./table";

const person = named(
  "Person",
  object({
    kind: word(["player", "bot", "guest"]),
    nickname: optional(nickname),
    guest_id: optional(integer("What stands for a guest, who has no nickname")),
    name: text("A player's full name, or the one that a guest gave, which may be empty"),
    alias: optional(text("What a guest last called themselves, if that is not `name`")),
    owner: optional(text("The nickname of a bot account's owner")),
    admin: flag(),
    has_password: flag(),
    joined_at: instant,
    banned_at: nullable(instant, "Null unless banned"),
  }),
);
const onePerson = object({ person });
const invited = named("InvitedPerson", object({ person, invite: object(inviteFields) }));
const fullName = text("A player's full name, as on signing up");

type Particulars = Omit<Operation, "token">;

function forAdmins(particulars: Particulars): Operation {
  return { token: "needed", reply: onePerson, ...particulars };
}

/** What an admin does alike to a player or bot account, and to a guest. */
function about(who: "Player" | "Guest", path: string, names: Schema): Operation[] {
  const noun = who === "Player" ? "a player or a bot account" : "a guest";
  const onlyPlayers = (...codes: Code[]) => (who === "Player" ? codes : []);
  // The guests that XML clients share cannot be changed.
  const onlyGuests: Code[] = who === "Guest" ? ["not_allowed"] : [];
  return [
    {
      route: `GET /api/v1/admin/${path}`,
      id: `getAdmin${who}`,
      summary: `Show ${noun}`,
      description: who === "Guest" ? "One who has signed up is shown as that player" : undefined,
    },
    {
      route: `POST /api/v1/admin/${path}/rename`,
      id: `rename${who}`,
      summary: `Rename ${noun}, on every seat, entry and line of chat`,
      body: names,
      refusals: [
        "bad_name" as const,
        ...onlyPlayers("bad_nickname", "nickname_taken"),
        ...onlyGuests,
      ],
    },
    {
      route: `POST /api/v1/admin/${path}/ban`,
      id: `ban${who}`,
      summary: `Ban ${noun}, forfeiting their unfinished games`,
      description: "Their tokens, and those of their bots, are refused as unknown ones are",
      refusals: [...onlyPlayers("last_admin"), ...onlyGuests],
    },
    {
      route: `POST /api/v1/admin/${path}/unban`,
      id: `unban${who}`,
      summary: `Lift the ban on ${noun}`,
      refusals: ["not_allowed" as const],
    },
    {
      route: `POST /api/v1/admin/${path}/remove`,
      id: `remove${who}`,
      summary: `Erase ${noun}, and reply with who they were`,
      refusals: [...onlyPlayers("last_admin"), ...onlyGuests],
    },
  ].map(({ refusals = [], ...rest }) =>
    forAdmins({ ...rest, refusals: ["not_found", ...refusals] }),
  );
}

export const people: Topic = {
  name: "People",
  description: "What admins do with players, bot accounts and guests",
  operations: [
    forAdmins({
      route: "GET /api/v1/admin/people",
      id: "searchPeople",
      summary: "List players by nickname, then guests from the newest, 25 a page",
      query: {
        search: optional(text("Part of a nickname or a name, whatever its case and accents")),
        kind: optional(word(["all", "players", "guests", "bots", "admins", "banned"])),
        page: optional(integer("From 1")),
      },
      reply: named(
        "PersonPage",
        object({ items: list(person), total: integer(), pages: integer() }),
      ),
    }),
    forAdmins({
      route: "POST /api/v1/admin/players",
      id: "addPlayer",
      summary: "Add a player, and get the link with which they choose a password",
      description: "With no nickname, one is made from the name",
      body: object({ name: fullName, nickname: optional(nickname) }),
      reply: invited,
      refusals: ["bad_name", "bad_nickname", "nickname_taken"],
    }),
    forAdmins({
      route: "POST /api/v1/admin/players/{nickname}/invite",
      id: "invitePlayer",
      summary: "Make a link that sets a player's password, once and within 7 days",
      description: "It replaces their earlier link",
      reply: invited,
      refusals: ["not_found", "banned"],
    }),
    ...about(
      "Player",
      "players/{nickname}",
      object({ nickname: optional(nickname), name: optional(fullName) }, "One or both"),
    ),
    ...about("Guest", "guests/{id}", object({ name: text("Up to 40 characters") })),
  ],
};
