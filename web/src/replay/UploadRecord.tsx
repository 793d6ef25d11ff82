import "./replay.css";
import { useRef } from "preact/hooks";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { GameChoice } from "./GameChoice";
import { OpenerNotes } from "./OpenerNotes";
import { useOpener } from "./useOpener";

/** Asks for a file of games. A record opens as a replay, and any other on the analysis board. */
export function UploadRecord() {
  const { replay: t, exchange } = useLanguage();
  const input = useRef<HTMLInputElement>(null);
  const opener = useOpener("replay");

  return (
    <div class="record-upload">
      <button
        type="button"
        class="button"
        aria-disabled={opener.busy}
        onClick={() => input.current?.click()}
      >
        <Icon name="upload" />
        {t.upload}
      </button>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        onChange={(event) => opener.openFiles(event.currentTarget)}
      />
      {opener.listing ? (
        <Dialog title={exchange.chooseGame} onClose={opener.forget}>
          <GameChoice listing={opener.listing} opener={opener} />
        </Dialog>
      ) : (
        <OpenerNotes opener={opener} />
      )}
    </div>
  );
}
