import type { ComponentChildren } from "preact";
import { fetchInvite } from "../api/tables";
import type { Table } from "../api/types";
import { useFetched } from "../api/useFetched";
import { clockDescription } from "../clock/wording";
import { useLanguage } from "../i18n/language";
import { InviteLink } from "../invite/InviteLink";
import { TableModeration } from "../moderation/TableModeration";
import { DownloadRecord } from "../replay/RecordButtons";
import { MuteButton } from "../sound/MuteButton";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";
import type { TableSession } from "./session/table-session";

interface MoreDialogProps {
  table: Table;
  session: TableSession;
  /** Whether the page may say that the game has ended. */
  isOver: boolean;
  /** The buttons that found no room in the row. */
  children: ComponentChildren;
  onClose(): void;
}

/** The table's settings, its link and its record, and what can be done about misbehaviour. */
export function MoreDialog({ table, session, isOver, children, onClose }: MoreDialogProps) {
  const t = useLanguage().table;
  const { accesses } = useLanguage().setup;
  const clock = clockDescription(table.clock, useLanguage());
  const opening = useLanguage().lobby.openings[table.opening];
  const facts = table.imported ? [t.imported] : [clock, accesses[accessOf(table)]];
  return (
    <Dialog title={t.thisTable} onClose={onClose}>
      <div class="table-facts">
        <p>{[...facts, opening].filter(Boolean).join(" · ")}</p>
        <MuteButton />
      </div>
      <div class="more-actions">
        {children}
        {isOver && <DownloadRecord table={table} />}
      </div>
      <WatchLink table={table} isOver={isOver} />
      <TableModeration table={table} identify={() => session.introduce("")} onStopped={onClose} />
    </Dialog>
  );
}

function WatchLink({ table, isOver }: { table: Table; isOver: boolean }) {
  const t = useLanguage().table;
  const { value: invite, refusal } = useFetched(table.id, () => fetchInvite(table.id));
  const label = isOver ? t.permanentLink : t.watchLink;
  const reach = isOver ? t.anyoneMayReplay : t.anyoneMayWatch;
  return (
    <div class="watch-link">
      <h3>{label}</h3>
      <p class="invite-note">
        {table.spectators ? reach : t.playersOnly} {invite?.local_only && t.localOnly}
      </p>
      <RefusalNote refusal={refusal} />
      {invite && <InviteLink url={invite.watch_url} label={label} />}
    </div>
  );
}

function accessOf({ listed, spectators }: Table) {
  if (listed) return "listed";
  return spectators ? "unlisted" : "closed";
}
