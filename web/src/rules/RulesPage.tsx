import "../lobby/club-page.css";
import "./rules.css";
import { useState } from "preact/hooks";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { findGame, games } from "../games";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPage } from "../parts/Awaited";
import { SetupDialog } from "../setup/SetupDialog";
import { RuleCards } from "./RuleCards";

// The table's dialog takes the cards from this part, so that no other page downloads them.
export { RuleCards };

export function RulesPage({ id }: { id: string }) {
  const cover = findGame(id);
  if (!cover) return <NotFoundPage />;
  return <AwaitedPage part={cover.part}>{({ game }) => <Rules game={game} />}</AwaitedPage>;
}

function Rules({ game }: { game: Game }) {
  const language = useLanguage();
  const t = language.rules.page;
  const { name, tagline } = game.strings(language);
  const title = language.table.rulesOf(name);
  const [isSettingUp, setSettingUp] = useState(false);
  usePageTitle(title);

  const waysOn = (
    <div class="button-row rules-ways">
      <Link href={`/lessons/${game.id}`} class="button primary">
        {t.lesson}
      </Link>
      <button type="button" class="button" onClick={() => setSettingUp(true)}>
        {t.play}
      </button>
    </div>
  );
  return (
    <main class="club-page rules-page">
      <header class="rules-head">
        <div class="club-head">
          <h1>{title}</h1>
          <p>{tagline}</p>
        </div>
        {waysOn}
      </header>
      <RuleCards game={game} Heading="h2" />
      {waysOn}
      <nav class="rules-others" aria-label={t.others}>
        <span class="field-label">{t.others}</span>
        {games
          .filter(({ id }) => id !== game.id)
          .map((other) => (
            <Link key={other.id} href={`/rules/${other.id}`} class="button">
              <other.SideIcon seat={0} />
              {other.strings(language).name}
            </Link>
          ))}
      </nav>
      {isSettingUp && <SetupDialog game={game} onClose={() => setSettingUp(false)} />}
    </main>
  );
}
