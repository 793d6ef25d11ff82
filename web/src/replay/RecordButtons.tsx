import "./replay.css";
import { useRef } from "preact/hooks";
import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { navigate } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { readRecord } from "./record-file";
import { recordAddress, uploadRecord } from "./requests";

export function DownloadRecord({ table }: { table: Table }) {
  return (
    <a class="button" href={recordAddress(table.id)} download={`${table.game}-${table.id}.json`}>
      <Icon name="download" />
      {useLanguage().replay.download}
    </a>
  );
}

/** Asks for a record's file, and opens its replay. */
export function UploadRecord() {
  const t = useLanguage().replay;
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, refusal } = useAttempt();

  function upload(field: HTMLInputElement) {
    const file = field.files?.[0];
    // Choosing the same file again, after mending it, must count as a change.
    field.value = "";
    if (!file) return;
    void run(async () => {
      const table = await uploadRecord(await readRecord(file));
      navigate(`/t/${table.id}`);
    });
  }

  return (
    <div class="record-upload">
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        onClick={() => input.current?.click()}
      >
        <Icon name="upload" />
        {t.upload}
      </button>
      <input
        ref={input}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={(event) => upload(event.currentTarget)}
      />
      <RefusalNote refusal={refusal} />
      {refusal?.code === "bad_record" && <small lang="en">{refusal.message}</small>}
    </div>
  );
}
