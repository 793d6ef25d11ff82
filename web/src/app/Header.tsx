import type { ComponentChildren } from "preact";
import { AccountButton } from "../account/AccountButton";
import { useStrings } from "../i18n/language";
import { myGames } from "../lobby/feeds";
import { LOBBY_PATH, tablePath } from "../lobby/paths";
import { PLAYERS_PATH } from "../players/paths";
import { useStore } from "../state/store";
import { TOURNAMENTS_PATH } from "../tournament/paths";
import { Icon, type IconName } from "../ui/Icon";
import { currentPath, Link } from "./navigation";
import { LanguageSwitch, ThemeSwitch } from "./Switches";
import { strings } from "./strings";

/** Links to other sections go in the `nav`, after the brand; menus go in `.header-tools`. */
export function Header() {
  const t = useStrings(strings);
  return (
    <header class="header">
      <nav class="header-links">
        <Link href="/" class="brand">
          <img src="/icon.svg" alt="" width="30" height="30" />
          <span>Tabuleiro</span>
        </Link>
        <Section path={LOBBY_PATH} icon="table" label={t.lobby}>
          <AwaitingCount />
        </Section>
        <Section path={TOURNAMENTS_PATH} icon="trophy" label={t.tournaments} />
        <Section path="/analysis" icon="chart" label={t.analysis} />
        <Section path={PLAYERS_PATH} icon="people" label={t.players} />
      </nav>
      <div class="header-tools">
        <LanguageSwitch />
        <ThemeSwitch />
        <AccountButton />
      </div>
    </header>
  );
}

interface SectionProps {
  path: string;
  icon: IconName;
  label: string;
  children?: ComponentChildren;
}

function Section({ path, icon, label, children }: SectionProps) {
  const isCurrent = useStore(currentPath).startsWith(path);
  return (
    <Link href={path} class="button quiet" title={label} isCurrent={isCurrent}>
      <Icon name={icon} />
      <span class="header-label">{label}</span>
      {children}
    </Link>
  );
}

/** The games that await the visitor's move, other than the one on show. */
function AwaitingCount() {
  const t = useStrings(strings);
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
