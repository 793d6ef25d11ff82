import { useEffect, useState } from "preact/hooks";
import type { Standing, Tournament, TournamentState } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { Link } from "../app/navigation";
import { durationText, HOUR, MINUTE } from "../clock/wording";
import { type Language, useLanguage } from "../i18n/language";
import { tablePath } from "../lobby/paths";
import { OwnNameField } from "../setup/fields";
import { playerName } from "../setup/preferences";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Confirm } from "./Confirm";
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
  const hasRoundsLeft = tournament.status === "open" || tournament.round < tournament.rounds;
  const isLive = tournament.status === "open" || tournament.status === "running";
  const mayReturn = (you.status === "withdrawn" || you.status === "absent") && own !== undefined;
  const mayJoin = takesEntries(tournament) && you.status !== "active" && you.status !== "removed";

  return (
    <section class="club-card tournament-status goes-first">
      <h2>{stage}</h2>
      {tournament.status === "finished" && <Winners tournament={tournament} names={names} />}
      <p role="status">{situationOf(reply, lang)}</p>
      {tournament.status === "running" && own && own.results.some((each) => each !== "pending") && (
        <p class="club-note">{t.placeSoFar(own.place, tournament.standings.length)}</p>
      )}
      {reply.next_round_ms !== null && <Countdown reply={reply} />}
      {you.table && (
        <Link href={tablePath(you.table)} class="button primary">
          {t.play}
        </Link>
      )}
      {isLive && hasRoundsLeft && (mayJoin || mayReturn) && (
        <JoinForm id={tournament.id} isReturn={mayReturn} onJoin={onJoin} />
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

function Countdown({ reply }: { reply: TournamentState }) {
  const lang = useLanguage();
  const t = lang.tournament;
  const [leftMs, setLeftMs] = useState(reply.next_round_ms ?? 0);

  useEffect(() => {
    const end = performance.now() + (reply.next_round_ms ?? 0);
    const timer = setInterval(() => setLeftMs(Math.max(end - performance.now(), 0)), 250);
    return () => clearInterval(timer);
  }, [reply]);

  const seconds = leftMs / 1000;
  const unit = [HOUR, MINUTE].find((length) => seconds > 2 * length) ?? 1;
  return (
    <p class="tournament-countdown" role="timer">
      {t.nextIn(durationText(Math.ceil(seconds / unit) * unit, lang))}
    </p>
  );
}

function JoinForm({ id, isReturn, onJoin }: { id: string; isReturn: boolean; onJoin(): void }) {
  const t = useLanguage().tournament;
  const attempt = useAttempt();

  function join(event: Event) {
    event.preventDefault();
    void attempt.run(() => sendCommand(id, "join", { name: playerName.value.trim() }).then(onJoin));
  }

  return (
    <form class="club-form" onSubmit={join}>
      {!isReturn && <OwnNameField />}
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
