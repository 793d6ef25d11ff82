import "./exchange.css";
import { useId, useRef, useState } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { GameChoice } from "../replay/GameChoice";
import { OpenerNotes } from "../replay/OpenerNotes";
import { useOpener } from "../replay/useOpener";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

/** One box for every notation. `game` settles a text that several games could read. */
export function PasteDialog({ game, onClose }: { game: string; onClose(): void }) {
  const t = useLanguage().exchange;
  const helpId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const opener = useOpener("analysis", onClose);

  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) void opener.openText(text, game);
  }

  if (opener.listing) {
    return (
      <Dialog title={t.chooseGame} onClose={onClose}>
        <GameChoice listing={opener.listing} opener={opener} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t.pasteTitle} onClose={onClose}>
      <form class="paste-form" onSubmit={submit}>
        <label class="field">
          <span class="field-label">{t.pasteLabel}</span>
          <textarea
            class="text-input"
            autofocus
            required
            spellcheck={false}
            autocapitalize="off"
            aria-describedby={helpId}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && submit(event)}
          />
        </label>
        <small id={helpId}>{t.pasteHelp}</small>
        <OpenerNotes opener={opener} />
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          onChange={(event) => opener.openFiles(event.currentTarget, game)}
        />
        <div class="button-row">
          <button type="button" class="button" onClick={() => picker.current?.click()}>
            <Icon name="upload" />
            {t.chooseFile}
          </button>
          <button type="submit" class="button primary" aria-busy={opener.busy}>
            {t.open}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
