import type { Operation, Topic } from "../operation";
import {
  exactly,
  flag,
  instant,
  list,
  named,
  nullable,
  object,
  optional,
  text,
  word,
} from "../schema";
import { table } from "./table";
import { gameTerms, requestedTerms } from "./terms";

const starter = word(["random", "challenger", "challenged"], "Who takes the first seat");

const challenge = named(
  "Challenge",
  object({
    id: text(),
    from: text("The challenger's nickname"),
    from_bot_account: flag(),
    to: text("The nickname of the only player who can accept"),
    ...gameTerms,
    rated: flag(),
    listed: flag(),
    spectators: flag(),
    chat: flag(),
    starter,
    status: word(["pending", "accepted", "declined", "cancelled", "expired"]),
    ends_at: { ...instant, description: "When it expires, or ended, in milliseconds since 1970" },
    table: nullable(text(), "Set once it is accepted"),
  }),
);

const lists = {
  incoming: list(challenge, "Those that await the caller's answer, oldest first"),
  outgoing: list(challenge, "The caller's own that await an answer"),
  ended: list(challenge, "The caller's own that were answered or expired in the last 10 minutes"),
};

const settings = named(
  "ChallengeSettings",
  object({
    open: flag("False to take challenges from nobody"),
    blocked: list(text(), "The nicknames of those who cannot challenge the caller"),
  }),
);

export const withChallenges = {
  challenges: optional(flag("Also sends a registered player's challenges")),
};

export const challengesMessage = named(
  "ChallengesMessage",
  object({ type: exactly("challenges"), ...lists }),
);

const answering: Pick<Operation, "token" | "refusals"> = {
  token: "needed",
  refusals: ["not_found", "challenge_over"],
};

export const challenges: Topic = {
  name: "Challenges",
  description: "Asking one registered player for a game",
  operations: [
    {
      route: "POST /api/v1/challenges",
      id: "sendChallenge",
      summary: "Challenge a player, replacing an earlier challenge to them",
      description: "The same terms again give the challenge that is already pending.",
      token: "needed",
      body: named(
        "ChallengeRequest",
        object({
          to: text("A nickname"),
          ...requestedTerms,
          rated: optional(flag("It has no effect between one person's accounts")),
          listed: optional(flag()),
          spectators: optional(flag("True by default")),
          chat: optional(flag("True by default")),
          starter: optional(starter),
        }),
      ),
      reply: object({ challenge }),
      refusals: [
        "unknown_game",
        "players_only",
        "not_found",
        "no_challenges",
        "too_many_challenges",
      ],
    },
    {
      route: "GET /api/v1/me/challenges",
      id: "listMyChallenges",
      summary: "List the caller's challenges",
      token: "needed",
      reply: object(lists),
    },
    {
      route: "POST /api/v1/challenges/{id}/accept",
      id: "acceptChallenge",
      summary: "Accept a challenge, which starts its game. A repeat gives the same table",
      ...answering,
      reply: table,
    },
    {
      route: "POST /api/v1/challenges/{id}/decline",
      id: "declineChallenge",
      summary: "Decline a challenge",
      ...answering,
      reply: object({ challenge }),
    },
    {
      route: "POST /api/v1/challenges/{id}/cancel",
      id: "cancelChallenge",
      summary: "Withdraw one's own challenge",
      ...answering,
      reply: object({ challenge }),
    },
    {
      route: "GET /api/v1/me/challenges/settings",
      id: "getChallengeSettings",
      summary: "Show whom the caller takes challenges from",
      token: "needed",
      reply: settings,
      refusals: ["players_only"],
    },
    {
      route: "POST /api/v1/me/challenges/settings",
      id: "setChallengeSettings",
      summary: "Take challenges, or take none and decline those that wait",
      token: "needed",
      body: object({ open: flag() }),
      reply: settings,
      refusals: ["players_only"],
    },
    {
      route: "POST /api/v1/players/{nickname}/block",
      id: "blockPlayer",
      summary: "Take no challenges from a person or their bots. Naming a bot blocks its owner",
      token: "needed",
      reply: settings,
      refusals: ["players_only", "not_found", "too_many_blocks"],
    },
    {
      route: "POST /api/v1/players/{nickname}/unblock",
      id: "unblockPlayer",
      summary: "Lift a block",
      token: "needed",
      reply: settings,
      refusals: ["players_only", "not_found"],
    },
  ],
};
