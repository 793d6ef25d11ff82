import { AccountButton } from "../account/AccountButton";
import { LanguageMenu } from "../i18n/LanguageMenu";
import { useStore } from "../state/store";
import { useMediaQuery } from "../ui/useMediaQuery";
import { ClubMenu } from "./ClubMenu";
import { currentPath, Link } from "./navigation";
import { SectionLinks } from "./SectionLinks";
import { ThemeSwitch } from "./ThemeSwitch";

const ROOM_FOR_LINKS = "(min-width: 1001px)";

/** Where the links and their labels do not fit in a row, they and the switches go in a menu. */
export function Header() {
  const isWide = useMediaQuery(ROOM_FOR_LINKS);
  return (
    <header class="header">
      <nav class="header-links">
        <Link href="/" class="brand" isCurrent={useStore(currentPath) === "/"}>
          <img src="/icon.svg" alt="" width="30" height="30" />
          <span>Tabuleiro</span>
        </Link>
        {isWide ? <SectionLinks class="button quiet" /> : <ClubMenu />}
      </nav>
      <div class="header-tools">
        {isWide && <LanguageMenu />}
        {isWide && <ThemeSwitch />}
        <AccountButton />
      </div>
    </header>
  );
}
