// The wire format. `npm run types` generates a type for each named schema of web/openapi.
import type * as Wire from "../../.generated/api";

export type * from "../../.generated/api";
export type { Occupant as Seat } from "../../.generated/api";

/** A table whose game, and so whose view, may be known. */
export type Table<View = unknown> = Omit<Wire.Table, "view"> & { view: View };

export type SeatRequest = "me" | "open" | `bot:${number}`;

export type TableSettings = Omit<
  Wire.TableRequest,
  "game" | "seats" | "names" | "options" | "rated" | "start" | "log"
>;

/** What a seek asks for, and a listed table offers. */
export type Terms = Pick<Wire.Seek, "game" | "options" | "clock" | "rated" | "opening">;

export type LiveMessage =
  | Wire.TableMessage
  | Wire.TableChangesMessage
  | Wire.ReplyMessage
  | Wire.ChatMessage
  | Wire.ChatHiddenMessage
  | Wire.GamesMessage
  | Wire.ChallengesMessage
  | Wire.PresenceMessage;
