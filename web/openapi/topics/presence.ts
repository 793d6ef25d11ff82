import type { Topic } from "../operation";
import { exactly, list, named, object, word } from "../schema";
import { seat, table, UNSEEN } from "./table";

const tablePresence = named(
  "Presence",
  object({
    connected: list(seat),
    disconnected: list(seat),
    claims: list(
      object({ seat, remedy: word(["win", "cancel", "bot"]) }),
      "What the caller may do about each seat whose person has been gone for a minute",
    ),
  }),
);

export const presenceMessage = named(
  "PresenceMessage",
  object({ type: exactly("presence"), presence: tablePresence }),
);

export const presence: Topic = {
  name: "Presence",
  description: "Who is at a table, and what the others may do when someone is gone",
  operations: [
    {
      route: "GET /api/v1/tables/{id}/presence",
      id: "getPresence",
      summary: "See who is connected",
      token: "optional",
      reply: tablePresence,
      refusals: UNSEEN,
    },
    {
      route: "POST /api/v1/tables/{id}/claim",
      id: "claimAbsence",
      summary: "Apply the remedy for a seat whose person is gone",
      token: "needed",
      body: object({ seat }),
      reply: table,
      refusals: [...UNSEEN, "not_your_seat", "not_allowed"],
    },
  ],
};
