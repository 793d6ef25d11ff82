import "./study-cards.css";
import type { ComponentChildren } from "preact";
import { request } from "../api/http";
import { sessionNumber } from "../api/identity";
import type { Puzzle } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Link } from "../app/navigation";
import { findGame, games } from "../games";
import { CELL } from "../grid/drawing";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";

/** What there is to do alone. */
export function StudyCards() {
  const t = useLanguage().home;
  return (
    <div class="study-cards">
      <StudyCard href="/lessons" title={t.learn} note={t.learnNote}>
        {games.slice(0, 4).map(({ id, SideIcon }) => (
          <SideIcon key={id} seat={0} />
        ))}
      </StudyCard>
      <DailyCard />
      <StudyCard href="/daily" title={t.challenges} note={t.challengesNote}>
        {games.map(({ id, hasDaily, SideIcon }) => hasDaily && <SideIcon key={id} seat={0} />)}
      </StudyCard>
    </div>
  );
}

function DailyCard() {
  const lang = useLanguage();
  const key = `${useStore(sessionNumber)}`;
  const daily = useFetched(key, () => request<Puzzle>("/puzzles/daily")).value;
  const game = daily && findGame(daily.game);
  const note = [game?.strings(lang).name, daily?.solved && lang.home.solved];
  const look = game?.look;
  const side = (cells: number) => cells * CELL + 2 * (look?.margin ?? 0);
  return (
    <StudyCard
      href="/puzzles/daily"
      title={daily?.solved ? `${lang.home.daily} ✓` : lang.home.daily}
      note={note.filter(Boolean).join(" · ")}
    >
      {daily && look && (
        <svg
          viewBox={[
            -look.margin,
            -look.margin,
            side(daily.view.columns),
            side(daily.view.rows),
          ].join(" ")}
          aria-hidden="true"
        >
          <look.Art view={daily.view} />
        </svg>
      )}
    </StudyCard>
  );
}

function StudyCard(props: {
  href: string;
  title: string;
  note: string;
  children: ComponentChildren;
}) {
  return (
    <Link href={props.href} class="study-card">
      <span>{props.children}</span>
      <strong>{props.title}</strong> <small>{props.note}</small>
    </Link>
  );
}
