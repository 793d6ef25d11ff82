import { type Fields, integer, object, optional, type Schema, text, word } from "./schema";

const CODES_BY_STATUS = {
  400: [
    "bad_request",
    "bad_name",
    "unknown_game",
    "bad_notation",
    "bad_record",
    "bad_nickname",
    "bad_password",
    "bad_class_name",
    "no_engine",
    "bad_start_time",
  ],
  401: ["unauthorized"],
  403: [
    "not_your_seat",
    "bad_host",
    "bad_origin",
    "bad_invite",
    "no_spectators",
    "not_host",
    "chat_closed",
    "wrong_password",
    "bad_card",
    "admin_has_no_card",
    "players_only",
    "people_only",
    "bots_only",
    "no_challenges",
    "removed_by_host",
    "not_in_class",
    "no_assistance",
    "assistance_off",
    "not_admin",
    "members_only",
    "banned",
  ],
  404: ["not_found", "bad_setup_link"],
  409: [
    "not_started",
    "game_over",
    "not_your_turn",
    "wrong_number",
    "table_full",
    "not_allowed",
    "no_offer",
    "not_over",
    "nickname_taken",
    "already_registered",
    "class_name_taken",
    "class_full",
    "too_many_classes",
    "too_many_bots",
    "too_many_bot_games",
    "too_many_challenges",
    "challenge_over",
    "day_over",
    "too_many_blocks",
    "entries_closed",
    "tournament_full",
    "too_few_entrants",
    "too_many_tournaments",
    "too_many_reports",
    "line_hidden",
    "last_admin",
  ],
  413: ["too_large"],
  422: ["illegal_action"],
  429: ["too_many_attempts", "too_many_requests"],
  503: ["unavailable", "disk_low"],
} as const;

export type Code = (typeof CODES_BY_STATUS)[keyof typeof CODES_BY_STATUS][number];

export const EVERY_CODE: Code[] = Object.values(CODES_BY_STATUS).flat();

export function refusal(codes: Code[], details: Fields = {}): Schema {
  return object({
    code: word(codes),
    message: text("In English. It names the cause"),
    retry_after: optional(integer("The seconds to wait, as in the Retry-After header")),
    ...details,
  });
}

/** Each status that some of `codes` have, with those codes. */
export function byStatus(codes: Code[]): [string, Code[]][] {
  return Object.entries<readonly Code[]>(CODES_BY_STATUS)
    .map(([status, all]): [string, Code[]] => [status, all.filter((code) => codes.includes(code))])
    .filter(([, found]) => found.length > 0);
}
