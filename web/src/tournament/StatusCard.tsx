import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { Standing, Tournament, TournamentState } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { Link } from "../app/navigation";
import { durationText } from "../clock/wording";
import { type Language, useLanguage } from "../i18n/language";
import { inviteKey } from "../invite/address";
import { tablePath } from "../lobby/paths";
import { OwnNameField } from "../setup/fields";
import { playerName } from "../setup/preferences";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Confirm } from "./Confirm";
import { Countdown } from "./Countdown";
import { sendCommand } from "./requests";

/** Whether someone new would get a game. */
export function takesEntries({ status, format, round, rounds }: Tournament): boolean {
  return status === "open" || (status === "running" && format === "swiss" && round < rounds);
}

interface StatusCardProps {
  stage: string;
  reply: TournamentState;
  names: Map<number, string>;
  onJoin(): void;
}

/** Where the tournament stands, and what the visitor can do about it. */
export function StatusCard({ stage, reply, names, onJoin }: StatusCardProps) {
  const lang = useLanguage();
  const t = lang.tournament;
  const { tournament, you } = reply;
  const own = ownStanding(reply);
  const isLoggedIn = Boolean(useStore(me)?.nickname);
  const hasRoundsLeft = tournament.status === "open" || tournament.round < tournament.rounds;
  const isLive = tournament.status === "open" || tournament.status === "running";
  const mayReturn = (you.status === "withdrawn" || you.status === "absent") && own !== undefined;
  const mayJoin = takesEntries(tournament) && you.status !== "active" && you.status !== "removed";

  return (
    <section class="club-card tournament-status goes-first">
      <h2>{stage}</h2>
      {tournament.status === "finished" && <Winners tournament={tournament} names={names} />}
      <p role="status">{situationOf(reply, lang)}</p>
      {mayJoin && you.needs === "membership" && !isLoggedIn && (
        <p class="club-note">{lang.event.logInAsMember}</p>
      )}
      {tournament.status === "running" && own && own.results.some((each) => each !== "pending") && (
        <p class="club-note">{t.placeSoFar(own.place, tournament.standings.length)}</p>
      )}
      <Countdown reply={reply} class="tournament-countdown" />
      {you.table && (
        <Link href={tablePath(you.table)} class="button primary">
          {t.play}
        </Link>
      )}
      {isLive && hasRoundsLeft && (mayJoin || mayReturn) && !obstacleOf(reply) && (
        <JoinForm tournament={tournament} isReturn={mayReturn} onJoin={onJoin} />
      )}
      {isLive && hasRoundsLeft && you.status === "active" && (
        <>
          <p class="club-note">{t.noShow(durationText(firstTurnLimit(tournament), lang))}</p>
          <WithdrawButton id={tournament.id} />
        </>
      )}
    </section>
  );
}

/** What keeps the visitor out. Whether a key in the address is good is for the server to say. */
function obstacleOf({ you: { needs } }: TournamentState): TournamentState["you"]["needs"] {
  return needs === "invite" && inviteKey() ? null : needs;
}

function firstTurnLimit({ no_show, clock }: Tournament): number {
  if (!clock) return no_show;
  return Math.min(no_show, "turn" in clock ? clock.turn : clock.initial);
}

function ownStanding({ tournament, you }: TournamentState): Standing | undefined {
  return tournament.standings.find(({ entrant }) => entrant === you.entrant);
}

function situationOf(reply: TournamentState, lang: Language): string {
  const { tournament, you, next_round_ms } = reply;
  const t = lang.tournament;
  const own = ownStanding(reply);
  if (tournament.status === "cancelled") return "";
  if (tournament.status === "finished") {
    return own ? t.yourPlace(own.place, tournament.standings.length) : "";
  }
  const obstacle = obstacleOf(reply);
  if (obstacle && you.status !== "removed" && takesEntries(tournament)) {
    return lang.event.needs[obstacle];
  }
  if (you.status === null) return takesEntries(tournament) ? t.invited : t.closed;
  if (you.status !== "active") return t.youAre[you.status];
  if (you.table) return t.playing;
  if (tournament.status === "open" || next_round_ms !== null) return t.registered;
  if (own?.results.at(-1) === "bye") return t.resting;
  return tournament.round < tournament.rounds ? t.between : t.allPlayed;
}

function Winners({ tournament, names }: { tournament: Tournament; names: Map<number, string> }) {
  const t = useLanguage().tournament;
  const winners = tournament.standings.filter(({ place }) => place === 1);
  return (
    <div class="tournament-winners">
      <Icon name="trophy" />
      <small>{t.winners(winners.length)}</small>
      {winners.map(({ entrant }) => (
        <strong key={entrant}>{names.get(entrant)}</strong>
      ))}
    </div>
  );
}

function JoinForm(props: { tournament: Tournament; isReturn: boolean; onJoin(): void }) {
  const { tournament, isReturn, onJoin } = props;
  // A class plays under the nicknames that its teacher knows.
  const takesName = !tournament.class;
  const t = useLanguage().tournament;
  const attempt = useAttempt();

  function join(event: Event) {
    event.preventDefault();
    const entry = {
      name: takesName ? playerName.value.trim() : "",
      invite: inviteKey() ?? undefined,
    };
    void attempt.run(() => sendCommand(tournament.id, "join", entry).then(onJoin));
  }

  return (
    <form class="club-form" onSubmit={join}>
      {takesName && !isReturn && <OwnNameField />}
      <button type="submit" class="button primary">
        {isReturn ? t.rejoin : t.join}
      </button>
      <RefusalNote refusal={attempt.refusal} />
    </form>
  );
}

function WithdrawButton({ id }: { id: string }) {
  const t = useLanguage().tournament;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t.withdraw}
      </button>
      {isAsking && (
        <Confirm
          title={t.withdraw}
          warning={t.withdrawWarning}
          onConfirm={() => sendCommand(id, "withdraw")}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
