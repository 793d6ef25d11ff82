import { AccountButton } from "../account/AccountButton";
import { charter } from "../api/club";
import { LanguageMenu } from "../i18n/LanguageMenu";
import { useStore } from "../state/store";
import { useMediaQuery } from "../ui/useMediaQuery";
import { ClubMenu } from "./ClubMenu";
import { currentPath, Link } from "./navigation";
import { SectionLinks } from "./SectionLinks";
import { ThemeSwitch } from "./ThemeSwitch";

const ROOM_FOR_LINKS = "(min-width: 1001px)";
/** A longer name is set smaller, on up to two lines. */
const SHORT_NAME = 9;

/** Where the links and their labels do not fit in a row, they and the switches go in a menu. */
export function Header({ isOutsider }: { isOutsider: boolean }) {
  const { name } = useStore(charter);
  const length = name.length > SHORT_NAME ? "long" : "short";
  const isWide = useMediaQuery(ROOM_FOR_LINKS);
  const hasSwitches = isWide || isOutsider;
  return (
    <header class="header">
      <nav class="header-links" data-name={name ? length : undefined}>
        <Link href="/" class="brand" isCurrent={useStore(currentPath) === "/"}>
          <img src="/icon.svg" alt="" width="30" height="30" />
          <span dir="auto" title={name}>
            {name || "Tabuleiro"}
          </span>
        </Link>
        {!isOutsider && (isWide ? <SectionLinks class="button quiet" /> : <ClubMenu />)}
      </nav>
      <div class="header-tools">
        {hasSwitches && <LanguageMenu />}
        {hasSwitches && <ThemeSwitch />}
        {!isOutsider && <AccountButton />}
      </div>
    </header>
  );
}
