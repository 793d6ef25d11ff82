import type { Table } from "../api/types";
import { useStrings } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { offerStrings } from "./offer-strings";
import { proposer } from "./offers";
import type { TableSession } from "./session/table-session";
import { strings } from "./strings";

/** At a shared screen nobody else is asked, so this asks instead. */
export function DrawDialog(props: { table: Table; session: TableSession; onClose(): void }) {
  const { table, session, onClose } = props;
  const t = useStrings(offerStrings);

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
        {useStrings(strings).keepPlaying}
      </button>
    </Dialog>
  );
}
