import type { Operation, Topic } from "../operation";
import {
  type Fields,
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
import { nickname } from "./accounts";
import { rating, tally } from "./players";
import { inviteFields } from "./table";

const className = text("1 to 40 characters. No two classes share one, whatever its case");
const summary = named("ClassSummary", object({ id: text(), name: className, members: integer() }));

const rows = list(
  named(
    "ListRow",
    object({
      line: integer("From 1"),
      name: text(),
      fate: word(
        ["create", "member", "refused"],
        "A new player; one whose name a member has; or see `problem`",
      ),
      nickname: optional(text("The new player's or the member's")),
      nickname_made: optional(
        word(["missing", "unusable", "taken"], "Why the nickname was made from the name"),
      ),
      namesake: optional(text("The nickname of another player who has the new one's name")),
      problem: optional(object({ code: text(), message: text() })),
    }),
  ),
);
const intake = named("Intake", object({ class: summary, rows }));

const pupil = named(
  "Pupil",
  object({
    nickname,
    name: text(),
    admin: flag(),
    banned: flag(),
    has_card: flag(),
    last_played: nullable(instant, "When their last game ended"),
    lessons_done: list(
      object({ id: text(), game: text() }),
      "The lessons whose every step they have done",
    ),
    tally,
    puzzle_ratings: map(rating, "By the id of the game"),
    games: map(object({ tally, rating: nullable(rating) }), "By the id of the game"),
  }),
);

const cards = named(
  "LoginCards",
  object({
    address: text("The page at which a code is typed"),
    local_only: inviteFields.local_only,
    cards: list(
      object({
        nickname,
        name: text(),
        code: text("It is never told again"),
        url: inviteFields.url,
        qr: inviteFields.qr,
      }),
    ),
  }),
);

type Details = Partial<Operation>;

function forAdmins(method: string, path: string, id: string, summary: string, details: Details) {
  const operation: Operation = {
    route: `${method} /api/v1/admin/classes${path}`,
    id,
    summary,
    token: "needed",
    ...details,
  };
  return operation;
}

function onClass(method: string, path: string, id: string, title: string, details: Details = {}) {
  return forAdmins(method, `/{id}${path}`, id, title, {
    reply: object({ class: summary }),
    ...details,
    refusals: ["not_found", ...(details.refusals ?? [])],
  });
}

function withList(query: Fields): Details {
  return {
    query,
    body: text("A file's bytes or pasted text: up to 256 KiB and 1,000 rows"),
    bodyType: "text/csv",
  };
}

export const classes: Topic = {
  name: "Classes",
  description: "Classes made from lists, and their pupils' login cards. For admins",
  operations: [
    forAdmins("GET", "", "listClasses", "List the classes, by name", {
      reply: object({ classes: list(summary) }),
    }),
    forAdmins("POST", "/preview", "previewClassList", "Tell what a list would do", {
      ...withList({ class: optional(text("The id of the class; none for a new one")) }),
      reply: object({ rows }),
      refusals: ["not_found"],
    }),
    forAdmins("POST", "", "createClass", "Make a class, and a player for each row of a list", {
      description: "Sent again, it replies with the class that it made and changes nothing",
      ...withList({ name: className }),
      reply: intake,
      refusals: ["bad_class_name", "class_name_taken", "too_many_classes"],
    }),
    forAdmins("POST", "/import", "addClassList", "Add the rows of a list that a class lacks", {
      ...withList({ class: text("The id of the class") }),
      reply: intake,
      refusals: ["not_found"],
    }),
    onClass("GET", "", "getClass", "Get each member's results and ratings", {
      reply: named("ClassProgress", object({ class: summary, members: list(pupil, "By name") })),
    }),
    onClass("GET", "/progress.csv", "downloadClassProgress", "Download those as a spreadsheet", {
      reply: text(),
      replyType: "text/csv",
    }),
    onClass("POST", "/rename", "renameClass", "Rename a class", {
      body: object({ name: className }),
      refusals: ["bad_class_name", "class_name_taken"],
    }),
    onClass("POST", "/delete", "deleteClass", "Delete a class, leaving its accounts and cards"),
    onClass("POST", "/members", "addClassMember", "Add a player who has an account", {
      body: object({ nickname }),
      refusals: ["class_full"],
    }),
    onClass("POST", "/members/{nickname}/remove", "removeClassMember", "Take a member out"),
    onClass("POST", "/cards", "issueLoginCards", "Replace the cards of all members but admins", {
      body: object({ only_missing: optional(flag("Only for those who have no card")) }),
      reply: cards,
    }),
    onClass(
      "POST",
      "/members/{nickname}/card",
      "replaceLoginCard",
      "Replace one member's card and end their sessions",
      { reply: cards, refusals: ["admin_has_no_card"] },
    ),
  ],
};
