import "./lesson-end.css";
import type { Lesson, SeatRequest } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { Link } from "../app/navigation";
import type { Game } from "../games/game";
import { findRuleset, rulesetFor } from "../games/rulesets";
import { useLanguage } from "../i18n/language";
import { botLevel } from "../setup/preferences";
import { sitDown } from "../setup/seating";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";

/** Where to go from a finished lesson. `next` is one that is still to do. */
export function LessonEnd(props: { id: string; title: string; game: Game; next?: Lesson }) {
  const { title, game, next } = props;
  const { id, options } = findRuleset(props.id) ?? rulesetFor(game, {});
  const lang = useLanguage();
  const t = lang.lessons;
  const sitting = useAttempt();
  const seats = game.strings(lang).sides.map((_, seat): SeatRequest => (seat ? "bot:0" : "me"));

  function play() {
    // So that the games that follow this one are offered at its level.
    botLevel.set(0);
    void sitting.run(() => sitDown({ game: game.id, options, seats, invite_only: true }));
  }

  return (
    <main class="lesson-end">
      <Icon name="trophy" />
      <h1>{t.complete}</h1>
      <p>{t.completeLead(title)}</p>
      <button type="button" class="button primary" aria-disabled={sitting.busy} onClick={play}>
        <Icon name="bot" />
        {t.playBot}
      </button>
      <RefusalNote refusal={sitting.refusal} />
      {game.look && (
        <Link href={`/puzzles/${game.id}`} class="button">
          <Icon name="bulb" />
          {t.puzzles}
        </Link>
      )}
      {next && (
        <Link href={`/lessons/${next.id}`} class="button">
          <Icon name="arrow" />
          {t.nextLesson(t.words[next.id]?.title ?? "")}
        </Link>
      )}
      <div class="button-row">
        <Link href={`/rules/${id}`} class="button quiet">
          <Icon name="book" />
          {t.rules}
        </Link>
        <Link href="/lessons" class="button quiet">
          {t.all}
        </Link>
      </div>
    </main>
  );
}
