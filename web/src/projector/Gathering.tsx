import "../invite/invite.css";
import type { TournamentState } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { QrCode } from "../invite/QrCode";
import { Countdown } from "../tournament/Countdown";
import { sendCommand } from "../tournament/requests";
import { mayInvite, useInvite } from "../tournament/useInvite";
import { RefusalNote } from "../ui/RefusalNote";
import { Panel } from "./Panel";
import { fitting, usePages, useRoom } from "./usePages";

/** The least that a name takes, in `em`. */
const NAME = { width: 10, height: 2.5 };

interface GatheringProps {
  reply: TournamentState;
  names: Map<number, string>;
}

/** Before the start: the way in, and who has come. */
export function Gathering({ reply, names }: GatheringProps) {
  const lang = useLanguage();
  return (
    <div class="wall-gathering">
      <section class="wall-door">
        {mayInvite(reply) ? <WayIn reply={reply} /> : <h2>{lang.event.needs.invite}</h2>}
      </section>
      <div class="wall-arrivals">
        <Entrants reply={reply} names={names} />
        <Countdown reply={reply} class="wall-countdown" />
        {reply.you.host && <StartButton reply={reply} />}
      </div>
    </div>
  );
}

function WayIn({ reply }: { reply: TournamentState }) {
  const lang = useLanguage();
  const invite = useInvite(reply);
  return (
    <>
      <h2>{lang.event.scan}</h2>
      <div class="wall-qr">{invite && <QrCode rows={invite.qr} label={lang.invite.qr} />}</div>
      <p class="wall-address">{invite?.url}</p>
      {invite?.local_only && (
        <p class="wall-note">
          {lang.invite.localOnly} <code>make run ARGS=--lan</code>
        </p>
      )}
    </>
  );
}

function Entrants({ reply, names }: GatheringProps) {
  const lang = useLanguage();
  const t = lang.tournament;
  const [box, room] = useRoom<HTMLUListElement>();
  const columns = fitting(room?.width ?? 0, NAME.width);
  const rows = fitting(room?.height ?? 0, NAME.height);
  // Whoever has just joined looks up for their name.
  const newestFirst = [...names].sort(([a], [b]) => b - a);
  const pages = usePages(newestFirst, columns * rows);
  const note = names.size > 0 ? `${reply.tournament.entrants}` : t.noEntrants;
  return (
    <Panel title={t.entrantsTitle} note={note} pages={pages} class="wall-entrants">
      <ul ref={box} class="wall-grid" style={{ "--columns": columns, "--rows": rows }}>
        {pages.shown.map(([entrant, name]) => (
          <li key={entrant}>
            <bdi class="wall-name">{name}</bdi>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function StartButton({ reply }: { reply: TournamentState }) {
  const lang = useLanguage();
  const attempt = useAttempt();
  const { id, entrants } = reply.tournament;
  return (
    <>
      <button
        type="button"
        class="button primary"
        disabled={entrants < 2}
        onClick={() => attempt.run(() => sendCommand(id, "start"))}
      >
        {reply.next_round_ms === null ? lang.tournament.start : lang.event.startNow}
      </button>
      <RefusalNote refusal={attempt.refusal} />
    </>
  );
}
