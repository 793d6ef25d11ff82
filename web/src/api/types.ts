// The wire format, as described in docs/programmers/api.md.

export interface GameInfo {
  id: string;
  seats: number;
  /** Each option's values, the default first. */
  options: Record<string, string[]>;
}

export interface User {
  name: string;
  /** Absent for a guest. */
  nickname?: string;
}

export interface Seat {
  kind: "person" | "bot" | "open";
  name: string;
  level?: number;
  nickname?: string;
  bot_account?: true;
}

/** In seconds. */
export type Clock = { initial: number; increment: number } | { turn: number };

/** The clocks as the message left the server. */
export interface Time {
  left_ms: (number | null)[];
  running: number[];
  delay_ms: number;
  no_show_ms: number | null;
  /** The seats whose last turn was ended by the clock. */
  expired: number[];
}

export type OfferKind = "draw" | "takeback" | "rematch";

export interface Offer {
  kind: OfferKind;
  by: number;
  awaiting: number[];
}

/** The last takeback, or the last offer that was declined. */
export interface Notice {
  number: number;
  event: "takeback" | "decline";
  seat: number;
  kind: OfferKind;
}

export interface MySeat {
  seat: number;
  n: number;
  legal: string[];
  may_offer: OfferKind[];
}

export interface Table<View = unknown> {
  id: string;
  game: string;
  options: Record<string, string>;
  rated?: boolean;
  status: "waiting" | "playing" | "over";
  revision: number;
  seats: Seat[];
  to_act: number[];
  mine: MySeat[];
  log: string[];
  log_seats: number[];
  view: View;
  outcome: { winners: number[] } | null;
  ending:
    | "rules"
    | "resignation"
    | "timeout"
    | "agreement"
    | "walkover"
    | "no_show"
    | "cancelled"
    | null;
  seed: string | null;
  clock: Clock | null;
  time: Time | null;
  listed: boolean;
  spectators: boolean;
  invite_only: boolean;
  host: number | null;
  chat: { on: boolean; may_read: boolean; may_write: boolean; may_switch: boolean };
  offers: Offer[];
  notice: Notice | null;
  rematch: string | null;
  tournament: string | null;
  imported: boolean;
  /** The seats at which a bot plays until their person returns. */
  stand_ins: number[];
  may_stop: boolean;
}

export interface Presence {
  connected: number[];
  disconnected: number[];
  claims: { seat: number; remedy: "win" | "cancel" | "bot" }[];
}

export type SeatRequest = "me" | "open" | `bot:${number}`;

export interface TableSettings {
  clock?: Clock;
  listed?: boolean;
  spectators?: boolean;
  invite_only?: boolean;
  chat?: boolean;
}

export interface TableRequest extends TableSettings {
  game: string;
  seats: SeatRequest[];
  names: string[];
  rated?: boolean;
  options: Record<string, string>;
}

export interface NumberedAction {
  seat: number;
  n: number;
  action: string;
}

export interface Invite {
  url: string;
  watch_url: string;
  local_only: boolean;
  qr: string[];
}

export interface ChatLine {
  number: number;
  /** The same for one person at every table. */
  author: string;
  name: string;
  bot_account?: true;
  /** Null for a spectator. */
  seat: number | null;
  mine: boolean;
  text: string;
}

export type LiveMessage =
  | { type: "table"; table: Table }
  | { type: "chat"; lines: ChatLine[] }
  | { type: "presence"; presence: Presence };
