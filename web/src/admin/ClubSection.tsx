import "./admin.css";
import "./charter.css";
import { useState } from "preact/hooks";
import { charter } from "../api/club";
import type { Club } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { NameAndAccess, Switches } from "./CharterFields";
import { changeCharter } from "./requests";

/** Sends only what was edited, so that it does not undo what another admin changed meanwhile. */
export function Section() {
  const t = useLanguage().office;
  const [edits, setEdits] = useState<Partial<Club>>({});
  const [isSaved, setSaved] = useState(false);
  const attempt = useAttempt();
  const value = { ...useStore(charter), ...edits };

  function edit(change: Partial<Club>) {
    setEdits((before) => ({ ...before, ...change }));
    setSaved(false);
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    void attempt.run(async () => {
      await changeCharter(edits);
      setEdits((now) => (now === edits ? {} : now));
      setSaved(true);
    });
  }

  return (
    <form class="admin-card" aria-busy={attempt.busy} onSubmit={save}>
      <h2>{t.settings}</h2>
      <NameAndAccess value={value} onChange={edit} />
      <Switches value={value} onChange={edit} />
      <RefusalNote refusal={attempt.refusal} />
      <div class="admin-actions">
        <button type="submit" class="button primary">
          {t.save}
        </button>
        <p class="charter-saved" role="status">
          {isSaved ? t.saved : Object.keys(edits).length > 0 && t.unsaved}
        </p>
      </div>
    </form>
  );
}
