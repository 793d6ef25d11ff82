import "./exchange.css";
import { useId, useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../app/navigation";
import { findGame } from "../games";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { hrefOf } from "./address";
import { type Misreading, type Reading, readText } from "./api";

/** A request may hold 16 KiB, and a game with every score and time takes under 2. */
const MOST_CHARACTERS = 8000;

/** Notepad may save as UTF-16, which only its first bytes tell. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, 2 * MOST_CHARACTERS).arrayBuffer());
  const marked: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marked[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}

function MisreadingNote(props: { misreading: Misreading; onReadAs(game: string): void }) {
  const lang = useLanguage();
  const t = lang.exchange;
  const { game, flaw, move, text, example, legal, fits } = props.misreading;
  const nameOf = (id: string) => findGame(id)?.strings(lang).name ?? id;
  return (
    <div class="paste-note" role="alert">
      <p class="refusal">
        {move === null ? `${nameOf(game)}:` : t.atMove(nameOf(game), move)} “{text}” {t.flaws[flaw]}
      </p>
      {legal.length > 0 && (
        <p>
          {t.legal} <code>{legal.join(" ")}</code>
        </p>
      )}
      <p>
        {t.example} <code>{example}</code>
      </p>
      {fits && (
        <button type="button" class="button" onClick={() => props.onReadAs(fits)}>
          {t.readAs(nameOf(fits))}
        </button>
      )}
    </div>
  );
}

/** One box for every notation. `game` settles a text that several games could read. */
export function PasteDialog({ game, onClose }: { game: string; onClose(): void }) {
  const t = useLanguage().exchange;
  const helpId = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [firstOfMany, setFirstOfMany] = useState<Reading | null>(null);
  const { run, refusal, busy } = useAttempt();

  function open({ game, start, log, ending, outcome, names }: Reading) {
    navigate(hrefOf({ game, start, log, ending, outcome, names }));
    onClose();
  }

  function read(expected: string, whole: string) {
    setFirstOfMany(null);
    return run(async () => {
      const reading = await readText(expected, whole.slice(0, MOST_CHARACTERS));
      if (reading.games_left_out > 0) setFirstOfMany(reading);
      else open(reading);
    });
  }

  async function readFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const content = await textOf(file);
    input.value = "";
    setText(content);
    await read(game, content);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) void read(game, text);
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
        {refusal?.details.flaw ? (
          <MisreadingNote
            misreading={refusal.details as unknown as Misreading}
            onReadAs={(other) => read(other, text)}
          />
        ) : (
          <RefusalNote refusal={refusal} />
        )}
        {firstOfMany && (
          <div class="paste-note" role="alert">
            <p>{t.leftOut}</p>
            <button type="button" class="button" onClick={() => open(firstOfMany)}>
              {t.openFirst}
            </button>
          </div>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={(event) => readFile(event.currentTarget)}
        />
        <div class="button-row">
          <button type="button" class="button" onClick={() => picker.current?.click()}>
            <Icon name="upload" />
            {t.chooseFile}
          </button>
          <button type="submit" class="button primary" aria-busy={busy}>
            {t.open}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
