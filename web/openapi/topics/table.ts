// The table and its parts, which several topics share.
import type { Code } from "../refusals";
import {
  either,
  flag,
  integer,
  list,
  map,
  named,
  nullable,
  type Optional,
  object,
  optional,
  type Schema,
  text,
  word,
} from "../schema";
import { botAccountMark, nickname } from "./accounts";
import { view } from "./views";

/** Why a caller may not get to see a table. */
export const UNSEEN: Code[] = ["not_found", "no_spectators"];

export const seat = integer("A seat, counted from 0");
export const options = map(text(), "The game's options, as `GET /api/v1/games` lists them");
export const occupantKind = word(["person", "bot", "open"], "`bot` is a built-in level");
export const status = named("TableStatus", word(["waiting", "playing", "over"]));
export const outcome = named(
  "Outcome",
  object({ winners: list(seat, "Empty for a draw or no winner") }),
);
export const ending = named(
  "Ending",
  word(["rules", "resignation", "timeout", "agreement", "walkover", "no_show", "cancelled"]),
);
export const opening = named(
  "OpeningKind",
  word(
    ["usual", "random", "position"],
    "Where the game starts: as usual, after a random even opening, or where its maker chose",
  ),
);
export const requestedOpening = optional(
  word(["usual", "random"], "`usual` by default. `GET /api/v1/games` tells which games have both"),
);
export const offerKind = named("OfferKind", word(["draw", "takeback", "rematch"]));

export const occupant = named(
  "Occupant",
  object({
    kind: occupantKind,
    name: text("May be empty"),
    level: optional(integer("Of a built-in bot, from 0 to 10")),
    nickname: optional(nickname),
    bot_account: botAccountMark,
  }),
);

function clockWith(increment: Schema | Optional): Schema {
  return either(
    [object({ initial: integer(), increment }), object({ turn: integer() })],
    "In seconds: a store of time and what each turn adds to it, or a limit for each turn",
  );
}

export const clock = named("Clock", clockWith(integer()));
export const requestedClock = optional(nullable(clockWith(optional(integer()))));

const time = named(
  "Time",
  object(
    {
      left_ms: list(nullable(integer()), "By seat; null for a seat with no clock"),
      running: list(seat, "Whose time is running, or will be after the delay"),
      delay_ms: integer(),
      no_show_ms: nullable(integer(), "The time left for a first turn, where that is limited"),
      expired: list(seat, "Whose latest turn was ended by the clock"),
    },
    "As the message left the server",
  ),
);

const notice = named(
  "Notice",
  object({
    number: integer("Counts them"),
    event: word(["takeback", "decline"]),
    seat,
    kind: offerKind,
  }),
);

const ownSeat = named(
  "MySeat",
  object({
    seat,
    n: integer("The number that the seat's next action must carry"),
    legal: list(text(), "Empty off turn"),
    may_offer: list(offerKind),
  }),
);

/** A request for a table may give each, and the table shows them all. */
export const switches = {
  listed: flag("The lobby shows it. False by default"),
  spectators: flag("True by default"),
  invite_only: flag("A seat needs the invite's key. False by default"),
};

export const table = named(
  "Table",
  object(
    {
      id: text("Unguessable. `/t/ID` is the table's page"),
      game: text(),
      options,
      rated: flag(),
      status,
      revision: integer("Rises with every change that the caller may see"),
      seats: list(occupant, "In turn order"),
      to_act: list(seat, "Empty unless playing"),
      mine: list(ownSeat, "The caller's seats"),
      log: list(text(), "The actions that the caller may see, from `start`, with the opening's"),
      log_seats: list(seat, "Who made each action of `log`"),
      view,
      outcome: nullable(outcome),
      ending: nullable(ending),
      seed: nullable(text(), "Once over, the hexadecimal seed of the game's chance"),
      clock: nullable(clock),
      time: nullable(time),
      ...switches,
      host: nullable(seat, "The seat of whoever made the table"),
      chat: object({ on: flag(), may_read: flag(), may_write: flag(), may_switch: flag() }),
      offers: list(named("Offer", object({ kind: offerKind, by: seat, awaiting: list(seat) }))),
      notice: nullable(notice, "The latest takeback or declined offer"),
      rematch: nullable(
        text(),
        "The id of its rematch. At an unlisted table, only its players are told",
      ),
      tournament: nullable(text(), "The id of the tournament that it belongs to"),
      imported: flag("It was uploaded as a record"),
      stand_ins: list(seat, "The seats at which a bot plays until their person returns"),
      may_stop: flag("The caller made it and may stop it"),
      stopped: flag("It was an admin who cancelled it"),
      opening,
      opening_length: integer(
        "How many actions of `log` were on the board at the start. 0 while the table waits",
      ),
      start: text("The set-up board that `log` starts from; empty for the usual one"),
    },
    "A table as the caller may see it",
  ),
);

export const inviteFields = {
  url: text(),
  local_only: flag("The address opens only on the server's own computer"),
  qr: list(text(), "The rows of the QR code of `url`, with 1 for a dark module"),
};
