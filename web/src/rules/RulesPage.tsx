import "../lobby/club-page.css";
import "./rules.css";
import { useState } from "preact/hooks";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, navigate, usePageTitle } from "../app/navigation";
import { games } from "../games";
import type { Game } from "../games/game";
import { findRuleset, type Ruleset, rulesetName } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { AwaitedPage } from "../parts/Awaited";
import { RulesetChoice } from "../setup/RulesetChoice";
import { SetupDialog } from "../setup/SetupDialog";
import { saveOptions } from "../setup/useOptions";
import { RuleCards } from "./RuleCards";

// The table's dialog takes the cards from this part, so that no other page downloads them.
export { RuleCards };

export function RulesPage({ id }: { id: string }) {
  const ruleset = findRuleset(id);
  if (!ruleset) return <NotFoundPage />;
  return (
    <AwaitedPage part={ruleset.game.part}>
      {({ game }) => <Rules game={game} ruleset={ruleset} />}
    </AwaitedPage>
  );
}

function Rules({ game, ruleset }: { game: Game; ruleset: Ruleset }) {
  const language = useLanguage();
  const t = language.rules.page;
  const pitches: Record<string, string> = language.rulesets.pitches;
  const tagline = ruleset.id === game.id ? game.strings(language).tagline : pitches[ruleset.id];
  const title = language.table.rulesOf(rulesetName(ruleset, language));
  const [isSettingUp, setSettingUp] = useState(false);
  usePageTitle(title);

  function setUp() {
    // To play from a variant's page is to choose it.
    if (ruleset.id !== game.id) saveOptions(game.id, ruleset.options);
    setSettingUp(true);
  }

  const waysOn = (
    <div class="button-row rules-ways">
      <Link href={`/lessons/${ruleset.id}`} class="button primary">
        {t.lesson}
      </Link>
      <button type="button" class="button" onClick={setUp}>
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
      <RulesetChoice value={ruleset} onChange={(id) => navigate(`/rules/${id}`)} />
      <RuleCards key={ruleset.id} game={game.variant?.(ruleset) ?? game} Heading="h2" />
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
