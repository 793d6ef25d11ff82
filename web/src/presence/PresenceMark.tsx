import "./presence.css";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import type { TableSession } from "../table/session/table-session";
import { Icon } from "../ui/Icon";

interface PresenceMarkProps {
  session: TableSession;
  table: Table;
  seat: number;
  name: string;
}

/** In the corner of another person's card: connected, not connected, or played by a bot. */
export function PresenceMark({ session, table, seat, name }: PresenceMarkProps) {
  const t = useLanguage().presence;
  const presence = useStore(session.presence);
  const isStale = useStore(session.reconnecting);
  if (table.status === "over" || table.mine.some((mine) => mine.seat === seat)) return null;

  const mark = (state: string, label: string, icon?: "bot" | "close") => (
    <span class="presence-mark" data-state={state} role="img" aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
    </span>
  );
  if (table.stand_ins.includes(seat)) return mark("stand-in", t.standIn(name), "bot");
  if (isStale) return null;
  if (presence?.connected.includes(seat)) return mark("connected", t.connected(name));
  if (presence?.disconnected.includes(seat))
    return mark("disconnected", t.disconnected(name), "close");
  return null;
}
