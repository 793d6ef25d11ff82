import "./exchange.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useFetched } from "../api/useFetched";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { useCopy } from "../ui/useCopy";
import { exportLine, type Line, lineKey } from "./api";

interface RowProps {
  format: string;
  text: string;
  /** Absent for what is not worth a file. */
  fileName?: string;
}

function Row({ format, text, fileName }: RowProps) {
  const t = useLanguage().exchange;
  const id = useId();
  const { field, copied, copy } = useCopy(text);
  const label = t.formats[format] ?? format;

  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label} <span role="status">{copied && `· ${t.copied}`}</span>
      </label>
      <div class="export-row">
        <input
          ref={field}
          id={id}
          class="text-input"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button" aria-label={t.copy(label)} onClick={copy}>
          <Icon name={copied ? "check" : "copy"} />
        </button>
        {fileName && (
          <a
            class="button"
            aria-label={t.download(label)}
            download={fileName}
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(`${text}\n`)}`}
          >
            <Icon name="download" />
          </a>
        )}
      </div>
    </div>
  );
}

interface ExportDialogProps {
  line: Line;
  names: string[];
  /** How many actions lead to the position that a notation of positions gets. */
  shown: number;
  /** The page that shows it. */
  href: string;
  /** More things to take away, after the notations. */
  children?: ComponentChildren;
  onClose(): void;
}

export function ExportDialog({ line, names, shown, href, children, onClose }: ExportDialogProps) {
  const t = useLanguage().exchange;
  const key = `${lineKey(line)} ${shown}`;
  const { value: exports, refusal } = useFetched(key, () => exportLine(line, names, shown));
  return (
    <Dialog title={t.exportTitle} onClose={onClose}>
      <RefusalNote refusal={refusal} />
      {exports?.map(({ format, extension, text }) => (
        <Row key={format} format={format} text={text} fileName={`${line.game}.${extension}`} />
      ))}
      <Row format="link" text={location.origin + href} />
      {children}
    </Dialog>
  );
}
