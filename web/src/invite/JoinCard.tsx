import "./invite.css";
import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { clockDescription } from "../clock/wording";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { RatedBadge } from "../players/RatedBadge";
import { OwnNameField } from "../setup/fields";
import { playerName } from "../setup/preferences";
import { OpeningBadge } from "../table/OpeningBadge";
import { RefusalNote } from "../ui/RefusalNote";
import { inviteKey } from "./address";

interface JoinCardProps {
  game: Game;
  table: Table;
  onJoin(name: string, invite: string | null): Promise<void>;
}

export function JoinCard({ game, table, onJoin }: JoinCardProps) {
  const lang = useLanguage();
  const t = lang.invite;
  const { name } = game.strings(lang);
  const attempt = useAttempt();
  const host = table.seats.find((seat) => seat.kind === "person")?.name;

  const key = inviteKey();
  const maySit = !table.invite_only || key !== null;

  function join(event: Event) {
    event.preventDefault();
    void attempt.run(() => onJoin(playerName.value.trim(), key));
  }

  return (
    <form class="invite-card" onSubmit={join}>
      <div class="invite-picture">
        <game.Picture />
      </div>
      {maySit && <p>{host ? t.invitedBy(host) : t.invited}</p>}
      <h2>
        {name} <RatedBadge table={table} /> <OpeningBadge table={table} />
      </h2>
      <p class="invite-note invite-tagline">{game.strings(lang).tagline}</p>
      {table.clock && <p class="invite-note">{clockDescription(table.clock, lang)}</p>}
      {maySit ? (
        <>
          <OwnNameField />
          <button type="submit" class="button primary">
            {t.join}
          </button>
        </>
      ) : (
        <p>{table.spectators ? t.reservedWatch : t.reserved}</p>
      )}
      <RefusalNote refusal={attempt.refusal} />
    </form>
  );
}
