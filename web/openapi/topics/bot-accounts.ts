import type { Topic } from "../operation";
import type { Code } from "../refusals";
import {
  instant,
  integer,
  list,
  named,
  nothing,
  nullable,
  object,
  optional,
  text,
} from "../schema";
import { nickname } from "./accounts";

const bot = named(
  "OwnedBot",
  object({ nickname, name: text(), token_created_at: nullable(instant, "Null once revoked") }),
);
const credential = named("BotCredential", object({ bot, token: text("It is never told again") }));

const NOT_AN_OWNER: Code[] = ["players_only", "people_only"];

export const botAccounts: Topic = {
  name: "Bot accounts",
  description: "A player's own bot accounts, each with at most one token",
  operations: [
    {
      route: "GET /api/v1/me/bots",
      id: "listBots",
      summary: "List the caller's bots",
      token: "needed",
      reply: named(
        "OwnedBots",
        object({ bots: list(bot), limit: integer("How many a player may have") }),
      ),
      refusals: NOT_AN_OWNER,
    },
    {
      route: "POST /api/v1/me/bots",
      id: "createBot",
      summary: "Make a bot account and its token",
      token: "needed",
      body: object({ nickname, name: optional(text("As a player's name")) }),
      reply: credential,
      refusals: [...NOT_AN_OWNER, "bad_nickname", "bad_name", "nickname_taken", "too_many_bots"],
    },
    {
      route: "POST /api/v1/me/bots/{nickname}/token",
      id: "renewBotToken",
      summary: "Replace a bot's token",
      token: "needed",
      reply: credential,
      refusals: [...NOT_AN_OWNER, "not_found"],
    },
    {
      route: "POST /api/v1/me/bots/{nickname}/revoke",
      id: "revokeBotToken",
      summary: "Leave a bot with no token",
      token: "needed",
      reply: object({ bot }),
      refusals: [...NOT_AN_OWNER, "not_found"],
    },
    {
      route: "POST /api/v1/me/bots/{nickname}/delete",
      id: "deleteBot",
      summary: "Delete a bot account, forfeiting its unfinished games",
      token: "needed",
      reply: object({ bot: nothing }),
      refusals: [...NOT_AN_OWNER, "not_found"],
    },
  ],
};
