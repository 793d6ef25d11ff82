import "./home.css";
import { useState } from "preact/hooks";
import { charter } from "../api/club";
import { Link, usePageTitle } from "../app/navigation";
import { games } from "../games";
import type { Cover } from "../games/game";
import { useLanguage } from "../i18n/language";
import { ClassTournaments, LobbyCard, MyGamesStrip } from "../lobby/HomeCards";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { ChosenGame } from "./ChosenGame";
import { StudyCards } from "./StudyCards";

export function HomePage() {
  const t = useLanguage().home;
  const [chosen, setChosen] = useState<Cover | null>(null);
  const isOpen = useStore(charter).access === "open";
  usePageTitle(t.title);
  return (
    <main class="home">
      <div class="hero">
        <div>
          <h1>
            {t.headline} <span>{t.headlineEnd}</span>
          </h1>
          <p>
            {t.lead} {isOpen && t.noSignUp}
          </p>
        </div>
        <StudyCards />
      </div>
      <MyGamesStrip />
      {!isOpen && <ClassTournaments />}
      <ul class="shelf">
        {games.map((game) => (
          <GameCard key={game.id} game={game} onChoose={() => setChosen(game)} />
        ))}
        <LobbyCard />
      </ul>
      {games.map(({ id, HomeExtra }) => HomeExtra && <HomeExtra key={id} />)}
      {chosen && <ChosenGame key={chosen.id} cover={chosen} onClose={() => setChosen(null)} />}
    </main>
  );
}

function GameCard({ game, onChoose }: { game: Cover; onChoose(): void }) {
  const t = useLanguage().home;
  const { name, tagline } = game.strings(useLanguage());
  return (
    <li class="game-card">
      <div class="game-card-picture">
        <game.Picture />
      </div>
      <div class="game-card-text">
        <h2>{name}</h2>
        <p>{tagline}</p>
        <button type="button" aria-label={`${t.play} ${name}`} onClick={onChoose}>
          {t.play}
          <Icon name="arrow" />
        </button>
        <Link href={`/rules/${game.id}`} label={`${t.rules}: ${name}`}>
          {t.rules}
        </Link>
      </div>
    </li>
  );
}
