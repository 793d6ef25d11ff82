import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { TournamentSummary } from "../api/types";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { StopTournamentDialog } from "./confirmations";

/** For the page of an unfinished tournament; nothing unless the visitor is an admin. */
export function StopTournamentButton({ tournament }: { tournament: TournamentSummary }) {
  const t = useLanguage().moderation;
  const [isAsking, setAsking] = useState(false);
  if (!useStore(me)?.admin) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Icon name="ban" />
        {t.stopTournament}
      </button>
      {isAsking && (
        <StopTournamentDialog tournament={tournament} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
