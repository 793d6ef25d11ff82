import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { proposer } from "./offers";
import type { TableSession } from "./session/table-session";

/** At a shared screen nobody else is asked, so this asks instead. */
export function DrawDialog(props: { table: Table; session: TableSession; onClose(): void }) {
  const { table, session, onClose } = props;
  const t = useLanguage().offers;

  function agree() {
    const seat = proposer(table, "draw");
    if (seat) void session.negotiate("offer", "draw", seat);
    onClose();
  }

  return (
    <Dialog title={t.drawTitle} onClose={onClose}>
      <p>{t.drawWarning}</p>
      <button type="button" class="button primary" onClick={agree}>
        {t.agree}
      </button>
      <button type="button" class="button" onClick={onClose}>
        {useLanguage().table.keepPlaying}
      </button>
    </Dialog>
  );
}
