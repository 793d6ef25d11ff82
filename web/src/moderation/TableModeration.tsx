import "./moderation.css";
import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { StopTableDialog } from "./confirmations";
import { ReportDialog } from "./ReportDialog";

interface TableModerationProps {
  table: Table;
  identify(): Promise<void>;
  onStopped(): void;
}

/** A button to report each name that is not the visitor's and, for an admin, one to stop the game. */
export function TableModeration({ table, identify, onStopped }: TableModerationProps) {
  const t = useLanguage().moderation;
  const user = useStore(me);
  const mayStop = user?.admin && table.status !== "over";
  const [isStopping, setStopping] = useState(false);
  const [reported, setReported] = useState<{ seat: number; name: string } | null>(null);
  const others = table.seats
    .map((who, seat) => ({ ...who, seat }))
    .filter(({ seat, name }) => name && !table.mine.some((mine) => mine.seat === seat))
    // A seat that the visitor has left to a bot keeps their name.
    .filter(({ kind, name }) => kind !== "bot" || name !== user?.name);
  if (others.length === 0 && !mayStop) return null;

  return (
    <div class="table-moderation">
      {others.map((other) => (
        <button
          key={other.seat}
          type="button"
          class="button quiet"
          onClick={() => setReported(other)}
        >
          <Icon name="flag" />
          <span>{t.reportNameOf(other.name)}</span>
        </button>
      ))}
      {mayStop && (
        <button type="button" class="button" onClick={() => setStopping(true)}>
          <Icon name="ban" />
          {t.stopTable}
        </button>
      )}
      {reported && (
        <ReportDialog
          about={{ table: table.id, seat: reported.seat }}
          text={reported.name}
          identify={identify}
          onClose={() => setReported(null)}
        />
      )}
      {isStopping && (
        <StopTableDialog table={table} onDone={onStopped} onClose={() => setStopping(false)} />
      )}
    </div>
  );
}
