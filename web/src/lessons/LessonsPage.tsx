import "./lessons.css";
import type { Lesson } from "../api/types";
import { Link, usePageTitle } from "../app/navigation";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { Loading } from "../parts/Awaited";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { useLessons } from "./useLessons";

export function LessonsPage() {
  const t = useLanguage().lessons;
  const { value: lessons, refusal } = useLessons();
  usePageTitle(t.title);
  return (
    <main class="lessons">
      <h1>{t.title}</h1>
      <p>{t.lead}</p>
      <RefusalNote refusal={refusal} />
      {!lessons && !refusal && <Loading />}
      <ul class="lesson-cards">
        {lessons?.map((lesson) => (
          <LessonCard key={lesson.id} lesson={lesson} />
        ))}
      </ul>
    </main>
  );
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  const t = useLanguage().lessons;
  const cover = findGame(lesson.game);
  const words = t.words[lesson.id];
  if (!cover || !words) return null;
  const done = lesson.steps.filter((step) => step.done).length;
  const invitation = lesson.done ? t.again : done > 0 ? t.resume : t.start;
  return (
    <li class="lesson-card" data-done={lesson.done}>
      <div class="lesson-card-picture">
        <cover.Picture />
      </div>
      <div class="lesson-card-text">
        <h2>{words.title}</h2>
        <p>{words.summary}</p>
        <div class="lesson-card-bar" aria-hidden="true">
          {lesson.steps.map((step) => (
            <span key={step.id} data-done={step.done} />
          ))}
        </div>
        <div class="lesson-card-foot">
          <small>
            {lesson.done && <Icon name="check" />}
            {lesson.done ? t.done : t.progress(done, lesson.steps.length)}
          </small>
          <Link href={`/lessons/${lesson.id}`}>
            {invitation}
            <span class="visually-hidden">: {words.title}</span>
            <Icon name="arrow" />
          </Link>
        </div>
      </div>
    </li>
  );
}
