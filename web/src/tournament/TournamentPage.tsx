import "../lobby/club-page.css";
import "./tournament.css";
import { useEffect, useState } from "preact/hooks";
import type { TournamentMessage, TournamentState } from "../api/types";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { useFeed } from "../lobby/feeds";
import { LinkNotice } from "../lobby/LinkNotice";
import { Facts, GameMark } from "../lobby/Listing";
import { StopTournamentButton } from "../moderation/StopTournamentButton";
import { summon } from "../summons/summons";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { amendTournament } from "./changes";
import { HostCard } from "./HostCard";
import { InviteCard } from "./InviteCard";
import { Pairings } from "./Pairings";
import { projectorPath, tournamentPath } from "./paths";
import { Standings } from "./Standings";
import { StatusCard, takesEntries } from "./StatusCard";
import { titleOf } from "./title";
import { mayInvite } from "./useInvite";
import { entrantNames, entryFacts, stageOf } from "./wording";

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
    ...entryFacts(tournament, lang),
  ];
  const invitation = takesEntries(tournament) && mayInvite(reply) && <InviteCard reply={reply} />;
  return (
    <main class="club-page tournament-page" data-tournament={status}>
      <div class="club-head tournament-head">
        <GameMark game={tournament.game} />
        <div>
          <h1>{title}</h1>
          <Facts terms={tournament} more={facts} />
        </div>
        {status !== "cancelled" && (
          <Link href={projectorPath(tournament.id)} class="button">
            <Icon name="eye" />
            <span class="tournament-projector">{lang.event.projector}</span>
          </Link>
        )}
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
          {you.host && isLive && <HostCard reply={reply} />}
          {isLive && !(you.host && status === "open") && (
            <StopTournamentButton tournament={tournament} />
          )}
          {status === "running" && invitation}
        </div>
        <div class="club-main">
          {status === "open" && invitation}
          <Standings reply={reply} names={names} mayRemove={you.host && isLive} />
          {tournament.round > 0 && <Pairings reply={reply} names={names} />}
        </div>
      </div>
    </main>
  );
}
