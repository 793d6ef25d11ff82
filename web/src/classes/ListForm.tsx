import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Refusal, recode } from "../api/http";
import type { ListRow } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { ListPreview } from "./ListPreview";
import { previewList } from "./requests";

const TYPING_PAUSE_MS = 300;
/** The server hangs up on a larger body, which a browser may report as being offline. */
const LARGEST_LIST = 256 * 1024;

/** What was typed, or a file that was chosen. */
type Source = string | File;

interface Preview {
  source: Source;
  /** The bytes that `rows` tell of, even if the file has changed since. */
  list?: Blob;
  rows: ListRow[];
  refusal?: Refusal;
}

async function previewOf(source: Source, classId?: string): Promise<Preview> {
  try {
    const whole = new Blob([source]);
    if (whole.size > LARGEST_LIST) throw new Refusal("list_too_large");
    const list = new Blob([await whole.arrayBuffer()]);
    const rows = await previewList(list, classId).catch(
      recode({ too_large: "list_too_large", bad_request: "not_a_list" }),
    );
    return { source, list, rows };
  } catch (error) {
    return { source, rows: [], refusal: Refusal.from(error) };
  }
}

/** The server's word on `source` or, until that comes, on the one before. */
function usePreview(source: Source, classId?: string): [Preview, () => void] {
  const blank = { source: "", list: new Blob(), rows: [] };
  const [preview, setPreview] = useState<Preview>(blank);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (source === "") return setPreview(blank);
    let wanted = true;
    const ask = () => previewOf(source, classId).then((found) => wanted && setPreview(found));
    const timer = setTimeout(ask, source instanceof File ? 0 : TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, classId, tries]);

  return [preview, () => setTries(tries + 1)];
}

interface ListFormProps {
  /** The class that the list is for; none for a new one, which may start empty. */
  classId?: string;
  action(newPupils: number): string;
  onSubmit(list: Blob): Promise<void>;
  children?: ComponentChildren;
}

/** Takes a list of pupils, and shows what it will do before it can be sent. */
export function ListForm({ classId, action, onSubmit, children }: ListFormProps) {
  const { parts } = useLanguage();
  const [source, setSource] = useState<Source>("");
  const [preview, retry] = usePreview(source, classId);
  const attempt = useAttempt();
  const { list, rows, refusal = null } = preview;
  const isCurrent = preview.source === source;
  const newPupils = rows.filter(({ fate }) => fate === "create").length;
  const isReady = isCurrent && list && (newPupils > 0 || !classId);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isReady) void attempt.run(() => onSubmit(list));
  }

  return (
    <form class="list-form" aria-busy={attempt.busy || !isCurrent} onSubmit={submit}>
      {children}
      <SourceField source={source} onChange={setSource} />
      {rows.length > 0 && <ListPreview rows={rows} />}
      <RefusalNote refusal={refusal ?? attempt.refusal} />
      {refusal?.code === "not_a_list" && <small lang="en">{refusal.message}</small>}
      {refusal?.isTemporary && (
        <button type="button" class="button" onClick={retry}>
          {parts.retry}
        </button>
      )}
      <button type="submit" class="button primary" disabled={!isReady}>
        {action(newPupils)}
      </button>
    </form>
  );
}

function SourceField({ source, onChange }: { source: Source; onChange(source: Source): void }) {
  const t = useLanguage().classes;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);

  function takeFile(field: HTMLInputElement) {
    const file = field.files?.[0];
    // Choosing the same file again, after mending it, must count as a change.
    field.value = "";
    if (file) onChange(file);
  }

  return (
    <>
      {typeof source === "string" && (
        <div class="field">
          <label class="field-label" for={id}>
            {t.list}
          </label>
          <textarea
            id={id}
            class="text-input"
            rows={6}
            wrap="off"
            spellcheck={false}
            placeholder={t.listExample}
            aria-describedby={`${id}-hint`}
            value={source}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          <small id={`${id}-hint`} class="admin-note">
            {t.listHint}
          </small>
        </div>
      )}
      <div class="admin-actions">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t.chooseFile}
        </button>
        {source instanceof File && (
          <>
            <strong>{source.name}</strong>
            <button type="button" class="button quiet" onClick={() => onChange("")}>
              {t.pasteInstead}
            </button>
          </>
        )}
        <input
          ref={picker}
          hidden
          type="file"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onChange={(event) => takeFile(event.currentTarget)}
        />
      </div>
    </>
  );
}
