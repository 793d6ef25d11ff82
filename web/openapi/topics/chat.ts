import type { Topic } from "../operation";
import {
  exactly,
  flag,
  instant,
  integer,
  list,
  named,
  nullable,
  object,
  optional,
  text,
} from "../schema";
import { botAccountMark, nickname } from "./accounts";
import { seat, table, UNSEEN } from "./table";

const line = named(
  "ChatLine",
  object({
    number: integer("It rises, with gaps"),
    author: text("The same for one person at every table"),
    name: text(),
    nickname: optional(nickname),
    bot_account: botAccountMark,
    seat: nullable(seat, "Null for a spectator"),
    mine: flag(),
    text: text(),
    at: instant,
  }),
);

export const chatMessage = named(
  "ChatMessage",
  object({ type: exactly("chat"), lines: list(line) }),
);

const hidden = list(integer(), "The numbers of lines that an admin has hidden. Take them off show");

export const chatHiddenMessage = named(
  "ChatHiddenMessage",
  object({ type: exactly("chat_hidden"), hidden }),
);

export const chat: Topic = {
  name: "Chat",
  description: "The talk at a table",
  operations: [
    {
      route: "GET /api/v1/tables/{id}/chat",
      id: "readChat",
      summary: "Read the last 100 lines",
      token: "optional",
      query: { after: optional(integer("Only those after the line with this number")) },
      reply: object({ lines: list(line), hidden }),
      refusals: UNSEEN,
    },
    {
      route: "POST /api/v1/tables/{id}/chat",
      id: "writeChat",
      summary: "Write a line",
      token: "needed",
      body: named(
        "ChatRequest",
        object({
          text: text("1 to 300 characters"),
          key: optional(
            text("1 to 64 visible ASCII characters. The same key and text again add nothing"),
          ),
        }),
      ),
      reply: line,
      refusals: [...UNSEEN, "chat_closed", "line_hidden", "too_many_attempts"],
    },
    {
      route: "POST /api/v1/tables/{id}/chat/switch",
      id: "switchChat",
      summary: "Turn the chat on or off, as the table's host",
      token: "needed",
      body: object({ on: flag() }),
      reply: table,
      refusals: [...UNSEEN, "not_host", "chat_closed", "not_allowed"],
    },
  ],
};
