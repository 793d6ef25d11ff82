import "../players/badges.css";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";

/** Draws nothing for a game from the usual opening. */
export function OpeningBadge({ table }: { table: Table }) {
  const name = useLanguage().lobby.openings[table.opening];
  return name ? <span class="opening-badge">{name}</span> : null;
}
