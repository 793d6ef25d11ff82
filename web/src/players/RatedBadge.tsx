import "./badges.css";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";

/** Draws nothing for a casual table. */
export function RatedBadge({ table }: { table: Table }) {
  const t = useLanguage().players;
  return table.rated ? <span class="rated-badge">{t.rated}</span> : null;
}
