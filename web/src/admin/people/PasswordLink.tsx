import "../../invite/invite.css";
import type { InvitedPerson } from "../../api/types";
import { useLanguage } from "../../i18n/language";
import { InviteLink } from "../../invite/InviteLink";
import { QrCode } from "../../invite/QrCode";

/** The link with which a player chooses a password. The server cannot show it again. */
export function PasswordLink({ invited: { person, invite } }: { invited: InvitedPerson }) {
  const { people: t, invite: words } = useLanguage();
  return (
    <>
      <p role="status">{t.linkFor(person.nickname ?? "")}</p>
      <QrCode rows={invite.qr} label={t.linkQr} />
      <InviteLink url={invite.url} label={t.passwordLink} />
      {invite.local_only && (
        <p class="invite-note">
          {words.localOnly} <code>--lan</code>
        </p>
      )}
    </>
  );
}
