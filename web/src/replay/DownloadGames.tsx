import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Identity } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { fetchOwnRecords, filesOf } from "./game-files";

/** Long enough for any browser to have started saving. */
const KEEP_FILE_MS = 60_000;

function save(file: Blob, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

/** Saves all the visitor's finished games, in a form that the upload reads back. */
export function DownloadGames() {
  const t = useLanguage().exchange;
  const { run, busy, refusal } = useAttempt();
  const [news, setNews] = useState("");

  async function download() {
    const { user } = await request<Identity>("/me");
    const records = user ? await fetchOwnRecords((count) => setNews(t.gathering(count))) : [];
    for (const [index, file] of filesOf(records).entries()) {
      save(file, `${t.myGamesFile}${index > 0 ? `-${index + 1}` : ""}.jsonl`);
    }
    setNews(records.length > 0 ? t.downloaded(records.length) : t.noneToDownload);
  }

  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(download)}>
        <Icon name="download" />
        {t.downloadAll}
      </button>
      {news && !refusal && <p role="status">{news}</p>}
      <RefusalNote refusal={refusal} />
    </>
  );
}
