import "./invite.css";
import { useLayoutEffect } from "preact/hooks";
import { fetchInvite } from "../api/tables";
import { useFetched } from "../api/useFetched";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { showInviteKey } from "./address";
import { InviteLink } from "./InviteLink";
import { QrCode } from "./QrCode";

export function InviteCard({ tableId }: { tableId: string }) {
  const t = useLanguage().invite;
  const { value: invite, refusal } = useFetched(tableId, () => fetchInvite(tableId));
  useLayoutEffect(() => {
    if (invite) showInviteKey(invite.url);
  }, [invite]);
  if (!invite && !refusal) return null;
  return (
    <section class="invite-card">
      <h2>{t.title}</h2>
      <p class="invite-note">{t.lead}</p>
      <RefusalNote refusal={refusal} />
      {invite && <QrCode rows={invite.qr} label={t.qr} />}
      {invite && <InviteLink url={invite.url} />}
      {invite?.local_only && (
        <p class="invite-note">
          {t.localOnly} <code>make run ARGS=--lan</code>
        </p>
      )}
    </section>
  );
}
