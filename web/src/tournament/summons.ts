import { navigate } from "../app/navigation";
import { tablePath } from "../lobby/paths";
import { Store } from "../state/store";

/** The tournament tables that the visitor has been to, or chosen not to go to, on this visit. */
export const answered = new Store<ReadonlySet<string>>(new Set());

export function markAnswered(table: string): void {
  if (!answered.value.has(table)) answered.set(new Set([...answered.value, table]));
}

/** Takes the visitor to their game only once, so that they can look at the standings during it. */
export function summon(table: string): void {
  if (answered.value.has(table)) return;
  markAnswered(table);
  navigate(tablePath(table));
}
