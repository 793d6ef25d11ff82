import { useLayoutEffect, useState } from "preact/hooks";
import { LanguageMenu } from "../i18n/LanguageMenu";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { currentPath, Link } from "./navigation";
import { AwaitingCount, SectionLinks } from "./SectionLinks";
import { ThemeSwitch } from "./ThemeSwitch";

/** A narrow header's button, and the list of pages and switches that it opens. */
export function ClubMenu() {
  const t = useLanguage().app;
  const path = useStore(currentPath);
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);

  // Going back, or being taken to a game, must not leave the menu over the new page.
  useLayoutEffect(close, [path]);

  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="menu" />
        <span aria-hidden="true">{t.menu}</span>
        <span class="visually-hidden">{t.clubMenu}</span>
        <AwaitingCount />
      </button>
      {isOpen && (
        <Dialog title={t.clubMenu} onClose={close}>
          <div class="club-menu">
            <Link href="/" class="button" isCurrent={path === "/"} onFollow={close}>
              <Icon name="home" />
              {t.games}
            </Link>
            <SectionLinks class="button" onFollow={close} />
          </div>
          <div class="club-switches">
            <LanguageMenu />
            <ThemeSwitch isSpelledOut />
          </div>
        </Dialog>
      )}
    </>
  );
}
