import { useState } from "preact/hooks";
import type { TournamentState } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { LevelField } from "../setup/fields";
import { botLevel } from "../setup/preferences";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Confirm } from "./Confirm";
import { sendCommand } from "./requests";
import { takesEntries } from "./StatusCard";

/** What only the host can do, while the tournament is open or running. */
export function HostCard({ reply: { tournament, next_round_ms } }: { reply: TournamentState }) {
  const { tournament: t, event } = useLanguage();
  const adding = useAttempt();
  const starting = useAttempt();
  const [isEnding, setEnding] = useState(false);
  const { id, status, entrants } = tournament;
  const isOpen = status === "open";
  if (!isOpen && tournament.round === tournament.rounds) return null;

  const addBot = () => adding.run(() => sendCommand(id, "bots", { level: botLevel.value }));
  const start = () => starting.run(() => sendCommand(id, "start"));

  return (
    <section class="club-card tournament-host">
      <h2>{t.hostTitle}</h2>
      {takesEntries(tournament) && !tournament.rated && (
        <div class="tournament-bot">
          <LevelField />
          <button type="button" class="button" onClick={addBot}>
            <Icon name="bot" />
            {t.addBot}
          </button>
        </div>
      )}
      {isOpen && (
        <button type="button" class="button primary" disabled={entrants < 2} onClick={start}>
          {next_round_ms === null ? t.start : event.startNow}
        </button>
      )}
      {isOpen && entrants < 2 && <p class="club-note">{t.needsTwo}</p>}
      <RefusalNote refusal={adding.refusal ?? starting.refusal} />
      <button type="button" class="button quiet" onClick={() => setEnding(true)}>
        {isOpen ? t.cancel : t.end}
      </button>
      {isEnding && (
        <Confirm
          title={isOpen ? t.cancel : t.end}
          warning={isOpen ? t.cancelWarning : t.endWarning}
          onConfirm={() => sendCommand(id, "end")}
          onClose={() => setEnding(false)}
        />
      )}
    </section>
  );
}
