import type { Table } from "../api/types";
import { Store } from "../state/store";

/** The action last suggested, and the position that it was suggested for. */
export const latestHint = new Store<{ position: string; action: string } | null>(null);

export function positionKey(table: Table): string {
  return `${table.id} ${table.log.join()}`;
}
