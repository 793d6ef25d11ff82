import type { Table } from "../api/types";
import { findGame } from "../games";

export function hasEngine(table: Table): boolean {
  return findGame(table.game)?.look !== undefined;
}

/** Whether the engine must stay out of this table for now. The server refuses hints alike. */
export function isContested(table: Table): boolean {
  return table.status !== "over" && (table.rated === true || Boolean(table.tournament));
}
