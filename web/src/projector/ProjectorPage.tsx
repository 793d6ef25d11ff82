import "./projector.css";
import type { TournamentMessage, TournamentState } from "../api/types";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { useFeed } from "../lobby/feeds";
import { LinkNotice } from "../lobby/LinkNotice";
import { Facts } from "../lobby/Listing";
import { Countdown } from "../tournament/Countdown";
import { amendTournament } from "../tournament/changes";
import { tournamentPath } from "../tournament/paths";
import { titleOf } from "../tournament/title";
import { entrantNames, entryFacts, stageOf } from "../tournament/wording";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { Boards } from "./Boards";
import { Gathering } from "./Gathering";
import { Podium } from "./Podium";
import { Ranking } from "./Ranking";
import { hasFullScreen, toggleFullScreen, useWholeScreen } from "./screen";

/** A tournament for a whole room to follow. It never leaves by itself, even for its host's game. */
export function ProjectorPage({ id }: { id: string }) {
  const t = useLanguage().tournament;
  const path = `${tournamentPath(id)}/live?changes=true`;
  const feed = useFeed<TournamentMessage>(path, "tournament", 0, amendTournament);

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
  return <Wall reply={feed.message} isDown={feed.isDown} />;
}

function Wall({ reply, isDown }: { reply: TournamentState; isDown: boolean }) {
  const lang = useLanguage();
  const { tournament } = reply;
  const { status, format, round } = tournament;
  const title = titleOf(tournament, lang);
  const names = entrantNames(tournament.standings, lang);
  const cover = findGame(tournament.game);
  const facts = [lang.tournamentRow.formats[format], ...entryFacts(tournament, lang)];
  usePageTitle(`${title} · ${lang.event.projector}`);
  useWholeScreen();

  return (
    <main class="wall" data-tournament={status}>
      <div class="wall-head">
        <div class="wall-title">
          <h1>{title}</h1>
          <Facts terms={tournament} more={facts} />
        </div>
        <div class="wall-news">
          <LinkNotice isDown={isDown} />
          {status === "running" && <Countdown reply={reply} class="wall-countdown" />}
          <p class="wall-stage" role="status">
            {stageOf(tournament, lang)}
          </p>
        </div>
        <div class="wall-tools">
          {hasFullScreen() && (
            <button
              type="button"
              class="button quiet"
              aria-label={lang.event.fullScreen}
              onClick={toggleFullScreen}
            >
              <Icon name="expand" />
            </button>
          )}
          <Link href={tournamentPath(tournament.id)} class="button quiet">
            <Icon name="close" />
            <span class="visually-hidden">{lang.event.leaveProjector}</span>
          </Link>
        </div>
      </div>
      {status === "open" && <Gathering reply={reply} names={names} />}
      {status === "cancelled" && <h2 class="wall-message">{stageOf(tournament, lang)}</h2>}
      {(status === "running" || status === "finished") && (
        <div class="wall-play">
          {status === "finished" && <Podium tournament={tournament} names={names} />}
          {status === "running" && cover && (
            <Boards key={round} tournament={tournament} cover={cover} names={names} />
          )}
          <Ranking key={`${status} ${round}`} tournament={tournament} names={names} />
        </div>
      )}
    </main>
  );
}
