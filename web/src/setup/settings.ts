import type { Clock, SeatRequest, Table, TableSettings } from "../api/types";
import { isPickable } from "../clock/presets";
import { personal } from "../state/personal";
import { oneOf, remembered } from "../state/remembered";
import type { Store } from "../state/store";

/** Who can find and watch a table: anyone in the lobby, whoever has its link, or its players. */
export const ACCESSES = ["unlisted", "listed", "closed"] as const;
export type Access = (typeof ACCESSES)[number];

export const access = personal<Access>("access", "unlisted", oneOf(ACCESSES));
export const wantsChat = personal<boolean>("chat", true, oneOf([true, false]));

const clocks = new Map<string, Store<Clock | null>>();

/** Each game remembers its own, since what suits one would ruin another. */
export function clockFor(game: string): Store<Clock | null> {
  const clock = clocks.get(game) ?? remembered<Clock | null>(`clock.${game}`, null, isPickable);
  clocks.set(game, clock);
  return clock;
}

/** The visitor's choices, as fields of a request for a table with these seats. */
export function settingsFor(game: string, seats: SeatRequest[]): TableSettings {
  const listed = access.value === "listed";
  return {
    clock: clockFor(game).value ?? undefined,
    listed,
    spectators: access.value !== "closed",
    invite_only: !listed && seats.includes("open"),
    chat: wantsChat.value,
  };
}

export function accessOf({ listed, spectators }: Table): Access {
  if (listed) return "listed";
  return spectators ? "unlisted" : "closed";
}
