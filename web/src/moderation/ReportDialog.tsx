import "./moderation.css";
import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { ReportRequest } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";
import { sendReport } from "./requests";

const LONGEST_REASON = 200;

interface ReportDialogProps {
  about: Omit<ReportRequest, "reason">;
  /** The line or the name. */
  text: string;
  /** Makes a guest of a visitor whom the server does not know. */
  identify(): Promise<void>;
  onClose(): void;
}

export function ReportDialog({ about, text, identify, onClose }: ReportDialogProps) {
  const t = useLanguage().moderation;
  const attempt = useAttempt();
  const [reason, setReason] = useState("");
  const [isSent, setSent] = useState(false);

  function send(event: Event) {
    event.preventDefault();
    void attempt.run(async () => {
      if (!me.value) await identify();
      await sendReport({ ...about, reason });
      setSent(true);
    });
  }

  return (
    <Dialog title={about.line ? t.reportLine : t.reportName} onClose={onClose}>
      {isSent ? (
        <>
          <p role="status">{t.sent}</p>
          <button type="button" class="button primary" onClick={onClose}>
            {t.done}
          </button>
        </>
      ) : (
        <form class="report-form" onSubmit={send}>
          <blockquote class="report-quote">
            <bdi>{text}</bdi>
          </blockquote>
          <label class="field">
            <span class="field-label">{t.reason}</span>
            <input
              class="text-input"
              autocomplete="off"
              maxLength={LONGEST_REASON}
              value={reason}
              onInput={(event) => setReason(event.currentTarget.value)}
            />
          </label>
          <p class="report-note">{t.discreet}</p>
          <button type="submit" class="button primary" aria-disabled={attempt.busy}>
            {t.send}
          </button>
          <RefusalNote refusal={attempt.refusal} />
        </form>
      )}
    </Dialog>
  );
}
