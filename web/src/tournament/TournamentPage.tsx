import "../lobby/club-page.css";
import "./tournament.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { Invite, TournamentMessage, TournamentState } from "../api/types";
import { useFetched } from "../api/useFetched";
import { NotFoundPage } from "../app/NotFoundPage";
import { usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { InviteLink } from "../invite/InviteLink";
import { QrCode } from "../invite/QrCode";
import { useFeed } from "../lobby/feeds";
import { Facts, GameMark, LinkNotice } from "../lobby/Listing";
import { summon } from "../summons/summons";
import { RefusalNote } from "../ui/RefusalNote";
import { amendTournament } from "./changes";
import { HostCard } from "./HostCard";
import { Pairings } from "./Pairings";
import { tournamentPath } from "./paths";
import { Standings } from "./Standings";
import { StatusCard, takesEntries } from "./StatusCard";
import { titleOf } from "./title";
import { entrantNames, stageOf } from "./wording";

export function TournamentPage({ id }: { id: string }) {
  const t = useLanguage().tournament;
  // Joining may make the visitor a guest, whom the open socket does not know.
  const [joins, setJoins] = useState(0);
  const path = `${tournamentPath(id)}/live?changes=true`;
  const feed = useFeed<TournamentMessage>(path, "tournament", joins, amendTournament);
  const table = feed.message?.you.table;

  useEffect(() => {
    if (table) summon(table);
  }, [table]);

  if (feed.refusal?.code === "not_found") return <NotFoundPage />;
  if (!feed.message) {
    return (
      <main class="message-page">
        <RefusalNote refusal={feed.refusal} />
        {!feed.refusal && <p>{t.loading}</p>}
        <LinkNotice isDown={feed.isDown} />
      </main>
    );
  }
  return <Screen reply={feed.message} isDown={feed.isDown} onJoin={() => setJoins(joins + 1)} />;
}

function Screen(props: { reply: TournamentState; isDown: boolean; onJoin(): void }) {
  const lang = useLanguage();
  const t = lang.tournament;
  const { reply } = props;
  const { tournament, you } = reply;
  const { status, rounds } = tournament;
  const title = titleOf(tournament, lang);
  const names = entrantNames(tournament.standings, lang);
  const isLive = status === "open" || status === "running";
  usePageTitle(title);

  const facts = [
    lang.tournamentRow.formats[tournament.format],
    ...(rounds > 0 ? [t.roundCount(rounds)] : []),
  ];
  return (
    <main class="club-page tournament-page" data-tournament={status}>
      <div class="club-head tournament-head">
        <GameMark game={tournament.game} />
        <div>
          <h1>{title}</h1>
          <Facts terms={tournament} more={facts} />
        </div>
        <LinkNotice isDown={props.isDown} />
      </div>
      <div class="club-columns">
        <div class="club-side">
          <StatusCard
            stage={stageOf(tournament, lang)}
            reply={reply}
            names={names}
            onJoin={props.onJoin}
          />
          {you.host && isLive && <HostCard tournament={tournament} />}
          {status === "running" && takesEntries(tournament) && <InviteCard id={tournament.id} />}
        </div>
        <div class="club-main">
          {status === "open" && <InviteCard id={tournament.id} />}
          <Standings reply={reply} names={names} mayRemove={you.host && isLive} />
          {tournament.round > 0 && <Pairings reply={reply} names={names} />}
        </div>
      </div>
    </main>
  );
}

function InviteCard({ id }: { id: string }) {
  const t = useLanguage().tournament;
  const shared = useLanguage().invite;
  const { value: invite } = useFetched(id, () => request<Invite>(`${tournamentPath(id)}/invite`));
  if (!invite) return null;
  return (
    <section class="club-card tournament-invite">
      <QrCode rows={invite.qr} label={shared.qr} />
      <div class="club-form">
        <h2>{t.inviteTitle}</h2>
        <InviteLink url={invite.url} />
        {invite.local_only && (
          <p class="invite-note">
            {shared.localOnly} <code>make run ARGS=--lan</code>
          </p>
        )}
      </div>
    </section>
  );
}
