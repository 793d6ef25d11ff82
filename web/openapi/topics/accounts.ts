import type { Topic } from "../operation";
import { exactly, flag, named, nothing, nullable, object, optional, text } from "../schema";

export const nickname = text(
  "1 to 40 ASCII letters and digits. A new one must differ from the rest in more than case",
);
export const botAccountMark = optional(exactly(true, "A program makes this player's moves"));

const password = text("8 to 200 characters");
const invite = text(
  "What follows the # of a link made by an admin or by `tabuleiro players invite`",
);

const user = named(
  "User",
  object(
    {
      name: text(),
      nickname: optional(nickname),
      bot_account: botAccountMark,
      admin: optional(exactly(true)),
    },
    "A guest has no nickname",
  ),
);
const session = named("Session", object({ token: text("Also set as a cookie"), user }));
const loggedOut = object({ user: nothing });

export const accounts: Topic = {
  name: "Accounts",
  description: "Guests, players and their sessions. A new session ends the one that asked for it",
  operations: [
    {
      route: "POST /api/v1/guests",
      id: "createGuest",
      summary: "Get a token with no account",
      token: "ignored",
      body: object({ name: optional(text("Up to 40 characters. It need not be unique")) }),
      reply: session,
      refusals: ["bad_name", "banned"],
    },
    {
      route: "GET /api/v1/me",
      id: "getMe",
      summary: "Tell who is calling",
      token: "optional",
      query: { password: optional(flag("Also tell `has_password`")) },
      reply: named(
        "Identity",
        object({
          user: nullable(user),
          club: text("Tells this club from others"),
          has_password: optional(flag("A pupil with only a login card has none")),
        }),
      ),
    },
    {
      route: "POST /api/v1/players",
      id: "signUp",
      summary: "Become a player, keeping the games played as a guest",
      token: "optional",
      body: object({
        nickname,
        password,
        name: optional(
          text(
            "1 to 120 letters, spaces, apostrophes, hyphens and full stops, a letter first. Private",
          ),
        ),
      }),
      reply: session,
      refusals: [
        "bad_nickname",
        "bad_name",
        "bad_password",
        "nickname_taken",
        "already_registered",
        "banned",
        "people_only",
        "too_many_attempts",
      ],
    },
    {
      route: "POST /api/v1/login",
      id: "logIn",
      summary: "Log in, taking along a guest's unfinished games",
      token: "optional",
      body: object({
        nickname: text("Its case matters only among nicknames that differ in nothing else"),
        password,
      }),
      reply: session,
      refusals: ["wrong_password", "banned", "people_only", "too_many_attempts"],
    },
    {
      route: "POST /api/v1/login/card",
      id: "logInWithCard",
      summary: "Log in with the code of a login card, as `logIn` does with a password",
      token: "optional",
      body: object({ code: text("Its case, spaces and hyphens do not matter") }),
      reply: session,
      refusals: ["bad_card", "banned", "admin_has_no_card", "people_only", "too_many_attempts"],
    },
    {
      route: "POST /api/v1/logout",
      id: "logOut",
      summary: "End this session",
      token: "optional",
      reply: loggedOut,
      refusals: ["people_only"],
    },
    {
      route: "POST /api/v1/me/password",
      id: "changePassword",
      summary: "Change the password and end every other session",
      token: "needed",
      body: object({ password, new_password: password }),
      reply: session,
      refusals: [
        "bad_password",
        "wrong_password",
        "players_only",
        "people_only",
        "too_many_attempts",
      ],
    },
    {
      route: "POST /api/v1/me/delete",
      id: "deleteAccount",
      summary: "Delete the account and its bots, forfeiting their unfinished games",
      token: "needed",
      body: object({ password }),
      reply: loggedOut,
      refusals: [
        "wrong_password",
        "players_only",
        "people_only",
        "not_found",
        "last_admin",
        "too_many_attempts",
      ],
    },
    {
      route: "POST /api/v1/claim/check",
      id: "checkClaim",
      summary: "Tell whose invite this is, leaving it unused",
      token: "ignored",
      body: object({ invite }),
      reply: object({ user }),
      refusals: ["bad_invite", "banned"],
    },
    {
      route: "POST /api/v1/claim",
      id: "claimAccount",
      summary: "Use an invite to set a player's password and log in",
      token: "optional",
      body: object({ invite, password }),
      reply: session,
      refusals: ["bad_invite", "banned", "bad_password", "people_only", "too_many_attempts"],
    },
  ],
};
