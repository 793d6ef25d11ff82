import { useState } from "preact/hooks";
import type { TournamentState } from "../api/types";
import { useLanguage } from "../i18n/language";
import { InviteLink } from "../invite/InviteLink";
import { QrCode } from "../invite/QrCode";
import { Confirm } from "./Confirm";
import { sendCommand } from "./requests";
import { useInvite } from "./useInvite";

export function InviteCard({ reply }: { reply: TournamentState }) {
  const { tournament: t, invite: shared, event } = useLanguage();
  const invite = useInvite(reply);
  const [isRenewing, setRenewing] = useState(false);
  const { id, invite_only } = reply.tournament;
  return (
    <>
      {invite && (
        <section class="club-card tournament-invite">
          <QrCode rows={invite.qr} label={shared.qr} />
          <div class="club-form">
            <h2>{t.inviteTitle}</h2>
            <InviteLink url={invite.url} />
            {invite_only && (
              <button type="button" class="button quiet" onClick={() => setRenewing(true)}>
                {event.renew}
              </button>
            )}
            {invite.local_only && (
              <p class="invite-note">
                {shared.localOnly} <code>make run ARGS=--lan</code>
              </p>
            )}
          </div>
        </section>
      )}
      {isRenewing && (
        <Confirm
          title={event.renew}
          warning={event.renewWarning}
          onConfirm={() => sendCommand(id, "invite")}
          onClose={() => setRenewing(false)}
        />
      )}
    </>
  );
}
