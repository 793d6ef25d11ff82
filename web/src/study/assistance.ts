import { charter } from "../api/club";
import type { Table } from "../api/types";
import { findGame } from "../games";
import { useStore } from "../state/store";

/** Whether the club's admins allow hints, reviews and the analysis board. */
export function useAssistance(): boolean {
  return useStore(charter).assistance;
}

export function hasEngine(table: Table): boolean {
  return findGame(table.game)?.look !== undefined;
}

/** Whether the engine must stay out of this table for now. The server refuses hints alike. */
export function isContested(table: Table): boolean {
  return table.status !== "over" && (table.rated === true || Boolean(table.tournament));
}
