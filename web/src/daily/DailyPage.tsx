import "../lobby/club-page.css";
import "../lobby/listing.css";
import "./daily.css";
import type { DailyChallenge } from "../api/types";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { findGame, games } from "../games";
import type { Cover } from "../games/game";
import { rulesetFor } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { AwaitedPage } from "../parts/Awaited";
import { RefusalNote } from "../ui/RefusalNote";
import { useChallenge } from "./challenge";
import { DailyScreen } from "./DailyScreen";
import { Goals, Stars } from "./Goals";
import { Leaders } from "./Leaders";
import { wordsOf } from "./words";

/** With no `id`, every game's challenge and its table; with one, that game's board. */
export function DailyPage({ id }: { id?: string }) {
  if (id === undefined) return <Overview />;
  const cover = findGame(id);
  if (!cover?.hasDaily) return <NotFoundPage />;
  return (
    <AwaitedPage key={id} part={cover.part}>
      {({ game }) => <DailyScreen game={game} />}
    </AwaitedPage>
  );
}

function Overview() {
  const t = useLanguage().daily;
  usePageTitle(t.title);
  return (
    <main class="club-page">
      <div class="club-head">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
      </div>
      <div class="daily-cards">
        {games.map((cover) => cover.hasDaily && <ChallengeCards key={cover.id} cover={cover} />)}
      </div>
    </main>
  );
}

function ChallengeCards({ cover }: { cover: Cover }) {
  const lang = useLanguage();
  const t = lang.daily;
  const words = wordsOf(lang, cover.id);
  const { value: challenge, refusal } = useChallenge(cover.id);
  const invitation = challenge?.own ? t.improve : t.play;
  const rules = rulesetFor(cover, challenge?.start.options ?? {});
  return (
    <div class="daily-column" aria-busy={!challenge && !refusal}>
      <section class="club-card daily-card">
        <header>
          <cover.Picture />
          <div>
            <h2>{words.title}</h2>
            <Stars earned={challenge?.own?.stars ?? 0} />
            <p>{words.task}</p>
          </div>
        </header>
        <div class="daily-buttons">
          <Link
            href={`/daily/${cover.id}`}
            class="button primary"
            label={`${invitation}: ${words.title}`}
          >
            {invitation}
          </Link>
          <Link
            href={`/rules/${rules.id}`}
            class="button"
            label={`${lang.home.rules}: ${cover.strings(lang).name}`}
          >
            {lang.home.rules}
          </Link>
        </div>
        <RefusalNote refusal={refusal} />
        {challenge && challenge.streak > 0 && (
          <p class="daily-streak">{(challenge.own ? t.streak : t.keepStreak)(challenge.streak)}</p>
        )}
      </section>
      {challenge && <Standing challenge={challenge} />}
    </div>
  );
}

function Standing({ challenge }: { challenge: DailyChallenge }) {
  const lang = useLanguage();
  const turn = new Date(challenge.day_ends_at).toLocaleTimeString(lang.tag, { timeStyle: "short" });
  return (
    <section class="club-card daily-standing">
      <h3>
        {lang.daily.table} <small>{wordsOf(lang, challenge.game).title}</small>
      </h3>
      <Leaders challenge={challenge} />
      <Goals challenge={challenge} />
      <p class="club-note">{lang.puzzles.turnsAt(turn)}</p>
    </section>
  );
}
