import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import type { TableSession } from "../table/session/table-session";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";

/** Asks someone who leaves a running game whether they give it up or will come back. */
export function ExitDialog(props: { table: Table; session: TableSession; onClose(): void }) {
  const { table, session, onClose } = props;
  const t = useLanguage().presence;
  const attempt = useAttempt();
  // At a shared screen it would not say who resigns; Resign asks that.
  const [own, sharer] = table.mine;

  async function resign(seat: number) {
    await session.resign(seat);
    navigate("/");
  }

  return (
    <Dialog title={t.exitTitle} onClose={onClose}>
      <p>{table.clock ? t.clockRuns : t.keptForLater}</p>
      <button type="button" class="button primary" onClick={() => navigate("/")}>
        {t.keep}
      </button>
      {own && !sharer && (
        <button type="button" class="button" onClick={() => attempt.run(() => resign(own.seat))}>
          {t.resign}
        </button>
      )}
      <button type="button" class="button" onClick={onClose}>
        {t.stay}
      </button>
      <RefusalNote refusal={attempt.refusal} />
    </Dialog>
  );
}
