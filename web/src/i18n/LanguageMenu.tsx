import "./language-menu.css";
import type { ComponentChildren } from "preact";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import {
  chooseLanguage,
  download,
  type LanguageTag,
  languages,
  shownLanguage,
  useLanguage,
} from "./language";

/** The languages, each named in its own tongue. The page stays as it is until one arrives. */
export function LanguageMenu() {
  const { tag, app: t } = useLanguage();
  const awaited = useStore(download);
  return (
    <div class="language-menu">
      <Icon name="globe" />
      <select
        class="button quiet"
        aria-label={t.language}
        value={awaited && !awaited.hasFailed ? awaited.tag : tag}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget.value as LanguageTag)}
      >
        {languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Draws a page once there is a language to draw it in, and tells of a download that fails. */
export function LanguageGate({ children }: { children: ComponentChildren }) {
  const language = useStore(shownLanguage);
  const awaited = useStore(download);
  const failed = awaited?.hasFailed && languages.find(({ tag }) => tag === awaited.tag);
  if (!language) return failed ? <NoLanguage /> : null;
  return (
    <>
      {children}
      {failed && (
        <Dialog title={failed.name} onClose={() => download.set(null)}>
          <p>{language.app.languageFailed}</p>
        </Dialog>
      )}
    </>
  );
}

/** With no language at hand, the buttons must speak for themselves. */
function NoLanguage() {
  return (
    <main class="message-page" lang="en">
      <h1>Tabuleiro</h1>
      <p role="alert">Your language could not be downloaded. Choose one, or reload the page.</p>
      {languages.map(({ tag, name }) => (
        <button
          key={tag}
          type="button"
          class="button"
          lang={tag}
          onClick={() => chooseLanguage(tag)}
        >
          <Icon name="globe" />
          {name}
        </button>
      ))}
    </main>
  );
}
