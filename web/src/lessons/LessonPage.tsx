import "./lesson.css";
import { useState } from "preact/hooks";
import type { Lesson } from "../api/types";
import { NotFoundPage } from "../app/NotFoundPage";
import { Link, usePageTitle } from "../app/navigation";
import { findGame } from "../games";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedPage, Loading } from "../parts/Awaited";
import { Announcer } from "../ui/Announcer";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { LessonEnd } from "./LessonEnd";
import { StepScreen } from "./StepScreen";
import { useLessons } from "./useLessons";

export function LessonPage({ id }: { id: string }) {
  const { words } = useLanguage().lessons;
  const { value: lessons, refusal } = useLessons();
  if (!lessons) {
    return (
      <main class="message-page">{refusal ? <RefusalNote refusal={refusal} /> : <Loading />}</main>
    );
  }
  const lesson = lessons.find((each) => each.id === id);
  const cover = lesson && findGame(lesson.game);
  if (!lesson || !cover || !words[id]) return <NotFoundPage />;
  const at = lessons.indexOf(lesson);
  const next = [...lessons.slice(at + 1), ...lessons.slice(0, at)].find(({ done }) => !done);
  return (
    <AwaitedPage part={cover.part}>
      {({ game }) => <LessonScreen lesson={lesson} game={game} next={next} />}
    </AwaitedPage>
  );
}

function LessonScreen({ lesson, game, next }: { lesson: Lesson; game: Game; next?: Lesson }) {
  const t = useLanguage().lessons;
  const title = t.words[lesson.id]?.title ?? "";
  const ids = lesson.steps.map(({ id }) => id);
  const [done, setDone] = useState(() => lesson.steps.filter((s) => s.done).map(({ id }) => id));
  const undone = ids.filter((id) => !done.includes(id));
  /** Undefined at the end of the lesson. */
  const [current, setCurrent] = useState<string | undefined>(undone[0] ?? ids[0]);
  usePageTitle(`${title} · ${t.title}`);

  if (current === undefined)
    return <LessonEnd id={lesson.id} title={title} game={game} next={next} />;
  // After the last step come any that were skipped.
  const following = ids[ids.indexOf(current) + 1] ?? undone.find((id) => id !== current);
  return (
    <main class="lesson" data-stage={game.stage}>
      <Announcer />
      <h1>{title}</h1>
      <nav class="lesson-steps" aria-label={t.steps}>
        <Link href="/lessons" class="button quiet">
          <Icon name="previous" />
          <span class="visually-hidden">{t.all}</span>
        </Link>
        {ids.map((id, index) => (
          <button
            key={id}
            type="button"
            aria-label={t.step(index + 1, done.includes(id))}
            aria-current={id === current ? "step" : undefined}
            data-done={done.includes(id)}
            onClick={() => setCurrent(id)}
          >
            <span>{done.includes(id) ? <Icon name="check" /> : index + 1}</span>
          </button>
        ))}
      </nav>
      <StepScreen
        key={current}
        lesson={lesson.id}
        step={current}
        game={game}
        isLast={following === undefined}
        onRight={() => setDone((before) => [...before, current])}
        onNext={() => setCurrent(following)}
      />
    </main>
  );
}
