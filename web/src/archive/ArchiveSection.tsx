import "../admin/admin.css";
import "./archive.css";
import { useRef, useState } from "preact/hooks";
import type { ArchiveSizes } from "../api/types";
import { pollNow, usePolled } from "../api/usePolled";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { Confirm } from "../tournament/Confirm";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { ImportReport } from "./ImportReport";
import { emptyArchive, fetchSizes } from "./requests";
import { useImport } from "./useImport";

/** Fills and empties the archive that the explorer reads. */
export function Section() {
  const t = useLanguage().archive;
  const { value, refusal } = usePolled("", fetchSizes);
  // An import must outlast a poll that fails.
  const sizes = useRef(value);
  sizes.current = value ?? sizes.current;
  return (
    <section class="admin-card" aria-busy={!value && !refusal}>
      <h2>{t.title}</h2>
      <p class="admin-note">{t.about}</p>
      <RefusalNote refusal={refusal} />
      {sizes.current && <Shelves sizes={sizes.current} />}
    </section>
  );
}

function Shelves({ sizes: { archives, largest_upload } }: { sizes: ArchiveSizes }) {
  const lang = useLanguage();
  const t = lang.archive;
  // At first, the game that has published archives: it is the one whose files have companions.
  const [game, setGame] = useState(
    (archives.find(({ companions }) => companions.length > 0) ?? archives[0])?.game ?? "",
  );
  const [isAsking, setAsking] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const { state, start, stop, clear } = useImport(pollNow);
  const { games = 0, companions = [] } = archives.find((each) => each.game === game) ?? {};
  const nameOf = (id: string) => findGame(id)?.strings(lang).name ?? id;

  function send(field: HTMLInputElement) {
    const files = Array.from(field.files ?? []);
    // Choosing the same file again, after mending it, must count as a change.
    field.value = "";
    if (files.length > 0) void start(files, { game, companions, largestUpload: largest_upload });
  }

  function choose(id: string) {
    setGame(id);
    clear();
  }

  return (
    <>
      {!state?.isRunning && (
        <Choice
          label={t.game}
          values={archives.map((each) => each.game)}
          value={game}
          labelOf={nameOf}
          onChange={choose}
        />
      )}
      <p class="archive-size">{t.holds(games)}</p>
      {companions.length > 0 && <p class="admin-note">{t.withCompanions(companions.join(", "))}</p>}
      <div class="admin-actions">
        {state?.isRunning ? (
          <button type="button" class="button" onClick={stop}>
            {t.stop}
          </button>
        ) : (
          <button type="button" class="button primary" onClick={() => input.current?.click()}>
            <Icon name="upload" />
            {t.choose}
          </button>
        )}
        {games > 0 && !state?.isRunning && (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            {t.empty}
          </button>
        )}
      </div>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        onChange={(event) => send(event.currentTarget)}
      />
      {state && <ImportReport state={state} largestMib={largest_upload / 2 ** 20} />}
      {isAsking && (
        <Confirm
          title={t.empty}
          warning={t.emptyWarning(games, nameOf(game))}
          onConfirm={() => emptyArchive(game).then(clear).finally(pollNow)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
