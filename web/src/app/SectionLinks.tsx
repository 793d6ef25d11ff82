import { ADMIN_PATH } from "../admin/paths";
import { charter } from "../api/club";
import { me } from "../api/identity";
import { useLanguage } from "../i18n/language";
import { myGames } from "../lobby/feeds";
import { LOBBY_PATH, tablePath } from "../lobby/paths";
import { PLAYERS_PATH } from "../players/paths";
import { useStore } from "../state/store";
import { TOURNAMENTS_PATH } from "../tournament/paths";
import { Icon, type IconName } from "../ui/Icon";
import { currentPath, Link } from "./navigation";

/** A link to each of the club's pages, for the header and for its menu. */
export function SectionLinks(props: { class: string; onFollow?(): void }) {
  const t = useLanguage().app;
  const shown = useStore(currentPath);
  const sections: [path: string, icon: IconName, label: string, isOffered?: boolean][] = [
    [LOBBY_PATH, "table", t.lobby],
    [TOURNAMENTS_PATH, "trophy", t.tournaments],
    ["/lessons", "book", t.lessons],
    ["/puzzles", "bulb", t.puzzles],
    ["/analysis", "chart", t.analysis, useStore(charter).assistance],
    [PLAYERS_PATH, "people", t.players],
    [ADMIN_PATH, "shield", t.admin, useStore(me)?.admin === true],
  ];
  const offered = sections.filter(([, , , isOffered = true]) => isOffered);
  return (
    <>
      {offered.map(([path, icon, label]) => (
        <Link key={path} {...props} href={path} isCurrent={shown.startsWith(path)}>
          <Icon name={icon} />
          {label}
          {path === LOBBY_PATH && <AwaitingCount />}
        </Link>
      ))}
    </>
  );
}

/** The games that await the visitor's move, other than the one on show. */
export function AwaitingCount() {
  const t = useLanguage().app;
  const path = useStore(currentPath);
  const count = useStore(myGames).filter(
    ({ id, my_turn }) => my_turn && tablePath(id) !== path,
  ).length;
  if (count === 0) return null;
  return (
    <span class="header-count" role="img" aria-label={t.awaiting(count)}>
      {count}
    </span>
  );
}
