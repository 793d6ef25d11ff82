import "./players.css";
import "./profile.css";
import { useState } from "preact/hooks";
import { sessionNumber } from "../api/identity";
import { fetchProfile } from "../api/players";
import type { GameFigures, Profile } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Link, usePageTitle } from "../app/navigation";
import { ProfileChallenges } from "../challenges/ProfileChallenges";
import { ProfileRung } from "../climb/ProfileRung";
import { games } from "../games";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";
import { ReportPlayerButton } from "../moderation/ReportPlayerButton";
import { ProfilePuzzles } from "../puzzles/ProfilePuzzles";
import { useStore } from "../state/store";
import { Choice } from "../ui/Choice";
import { RefusalNote } from "../ui/RefusalNote";
import { Avatar } from "./Avatar";
import { BotBadge } from "./BotBadge";
import { RatingFigure } from "./figures";
import { PastGames } from "./PastGames";
import { PLAYERS_PATH, profilePath } from "./paths";
import { RatingChart } from "./RatingChart";
import { TallyBar, TallyList } from "./tally";

const UNPLAYED: GameFigures = {
  tally: { wins: 0, losses: 0, draws: 0 },
  rating: null,
  history: [],
};

export function ProfilePage({ nickname }: { nickname: string }) {
  const t = useLanguage().players;
  const key = `${useStore(sessionNumber)} ${nickname}`;
  const { value: profile, refusal } = useFetched(key, () => fetchProfile(nickname));
  usePageTitle(nickname);

  if (refusal?.code === "not_found") {
    return (
      <main class="message-page">
        <h1>{t.noPlayer}</h1>
        <Link href={PLAYERS_PATH} class="button primary">
          {t.seePlayers}
        </Link>
      </main>
    );
  }
  return (
    <main class="roster-page">
      <RefusalNote refusal={refusal} />
      {profile && <ProfileBody profile={profile} />}
    </main>
  );
}

function ProfileBody({ profile }: { profile: Profile }) {
  const { online, offline } = useLanguage().challenges;
  const t = useLanguage().players;
  return (
    <>
      <div class="profile-head">
        <Avatar nickname={profile.nickname} />
        <div class="profile-names">
          <h1>
            {profile.nickname}
            <BotBadge of={profile} />
          </h1>
          <p>
            {profile.name !== profile.nickname && `${profile.name} · `}
            {`${t.orders.id} ${profile.id} · `}
            <span class="online-word" data-online={profile.online}>
              {profile.online ? online : offline}
            </span>
          </p>
          {profile.owner && (
            <p>
              {t.ownedBy} <Link href={profilePath(profile.owner)}>{profile.owner}</Link>
            </p>
          )}
        </div>
        <TallyList tally={profile.tally} />
      </div>
      <ProfileChallenges profile={profile} />
      <ul class="profile-games" aria-label={t.byGame}>
        {games.map((game) => (
          <GameTile key={game.id} game={game} profile={profile} />
        ))}
      </ul>
      <ProfilePuzzles nickname={profile.nickname} />
      <div class="profile-columns">
        <RatingHistory profile={profile} />
        <PastGames nickname={profile.nickname} />
      </div>
      <ReportPlayerButton nickname={profile.nickname} />
    </>
  );
}

function GameTile({ game, profile }: { game: Cover; profile: Profile }) {
  const figures = profile.games[game.id] ?? UNPLAYED;
  return (
    <li class="roster-card profile-game" data-game={game.id}>
      <div class="profile-game-head">
        <div class="profile-game-picture">
          <game.Picture />
        </div>
        <div>
          <h2>{game.strings(useLanguage()).name}</h2>
          <RatingFigure rating={figures.rating} />
        </div>
      </div>
      <TallyBar tally={figures.tally} />
      <TallyList tally={figures.tally} />
      <ProfileRung profile={profile} game={game} />
    </li>
  );
}

function RatingHistory({ profile }: { profile: Profile }) {
  const lang = useLanguage();
  const t = lang.players;
  const rated = games.filter(({ id }) => profile.games[id]?.rating);
  const [shown, setShown] = useState(rated[0]?.id ?? "");
  const history = profile.games[shown]?.history;
  return (
    <section class="roster-card profile-section">
      <h2>{t.chart}</h2>
      {history ? (
        <>
          <Choice
            label={t.game}
            values={rated.map(({ id }) => id)}
            value={shown}
            labelOf={(id) => rated.find((game) => game.id === id)?.strings(lang).name ?? id}
            onChange={(id) => setShown(id)}
          />
          <RatingChart history={history} />
        </>
      ) : (
        <p class="roster-empty">{t.noChart}</p>
      )}
    </section>
  );
}
