import "../lobby/club-page.css";
import "./ladder.css";
import { API_ROOT } from "../api/http";
import { me } from "../api/identity";
import type { Ladder, LadderMessage } from "../api/types";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, navigate, usePageTitle } from "../app/navigation";
import { games } from "../games";
import { findRuleset, type Ruleset } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { useFeed } from "../lobby/feeds";
import { GameField } from "../lobby/GameField";
import { LinkNotice } from "../lobby/LinkNotice";
import { RulesetChoice } from "../setup/RulesetChoice";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { LadderControls } from "./LadderControls";
import { LadderGames } from "./LadderGames";
import { LadderStandings } from "./LadderStandings";
import { ladderPath } from "./paths";

/** Without an `id`, the first game's. */
export function LadderPage({ id }: { id?: string }) {
  const ruleset = findRuleset(id || (games[0]?.id ?? ""));
  return ruleset ? <GameLadder ruleset={ruleset} /> : <NotFoundPage />;
}

function GameLadder({ ruleset }: { ruleset: Ruleset }) {
  const t = useLanguage().ladder;
  const isAdmin = useStore(me)?.admin;
  const feed = useFeed<LadderMessage>(`${ladderPath(ruleset.id)}/live`, "ladder");
  const ladder = feed.message?.game === ruleset.id && !feed.message.hidden ? feed.message : null;
  usePageTitle(t.title);

  return (
    <main class="club-page">
      <div class="club-head">
        <h1>{t.title}</h1>
        <p>{t.intro}</p>
        <LinkNotice isDown={feed.isDown} />
      </div>
      <div class="ladder-columns">
        <div class="ladder-column">
          <div class="ladder-picker">
            <GameField
              games={games}
              value={ruleset.game}
              onChange={({ id }) => navigate(ladderPath(id))}
            />
            <RulesetChoice value={ruleset} onChange={(id) => navigate(ladderPath(id))} />
          </div>
          <RefusalNote refusal={feed.refusal} />
          {feed.message?.hidden && (
            <p class="ladder-notice" role="status">
              {t.hidden}
            </p>
          )}
          {ladder && <StandingsCard ladder={ladder} />}
        </div>
        {ladder && (
          <div class="ladder-column">
            {isAdmin && <LadderControls ruleset={ruleset} settings={ladder.settings} />}
            <LadderGames games={ladder.games} />
          </div>
        )}
      </div>
    </main>
  );
}

function StandingsCard({ ladder }: { ladder: Ladder }) {
  const t = useLanguage().ladder;
  const { settings, standings } = ladder;
  const isEmpty = standings.length === 0;
  const notices = [
    settings.paused && t.paused,
    settings.class && (settings.class.name ? t.onlyClass(settings.class.name) : t.classGone),
    ladder.full && !settings.paused && t.full,
  ].filter(Boolean);
  return (
    <section class="ladder-card" aria-label={t.standings}>
      <h2>{t.standings}</h2>
      {notices.length > 0 && (
        <p class="ladder-notice" role="status">
          {notices.join(" ")}
        </p>
      )}
      {isEmpty && <p>{t.empty}</p>}
      <div class="ladder-actions">
        <Link href="/write-a-bot" class={isEmpty ? "button primary" : "button"}>
          {t.writeBot}
        </Link>
        {!isEmpty && (
          <a
            class="button quiet"
            href={`${API_ROOT}${ladderPath(ladder.game)}/standings.csv`}
            download=""
          >
            <Icon name="download" />
            {t.download}
          </a>
        )}
      </div>
      <LadderStandings standings={standings} marks={ladder.marks} />
      {!isEmpty && <p class="ladder-note">{t.legend}</p>}
    </section>
  );
}
