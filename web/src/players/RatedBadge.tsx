import "./players.css";
import type { Table } from "../api/types";
import { useStrings } from "../i18n/language";
import { strings } from "./strings";

/** Draws nothing for a casual table. */
export function RatedBadge({ table }: { table: Table }) {
  const t = useStrings(strings);
  return table.rated ? <span class="rated-badge">{t.rated}</span> : null;
}
