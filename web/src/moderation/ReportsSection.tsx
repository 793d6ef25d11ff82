import "../admin/admin.css";
import "./moderation.css";
import { useState } from "preact/hooks";
import { adminPath } from "../admin/paths";
import type { Report, ReportPerson } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { pollNow, usePolled } from "../api/usePolled";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { tablePath } from "../lobby/paths";
import { RefusalNote } from "../ui/RefusalNote";
import { HideLineDialog } from "./confirmations";
import { dismissReport, fetchQueue } from "./requests";

/** What users have reported, an item a line or a name. */
export function Section() {
  const t = useLanguage().moderation;
  const { value: queue, refusal } = usePolled("", fetchQueue);
  return (
    <section class="admin-card" aria-busy={!queue && !refusal}>
      <h2>{t.reports}</h2>
      <RefusalNote refusal={refusal} />
      {queue?.count === 0 && <p class="admin-note">{t.noReports}</p>}
      <ol class="admin-list">
        {queue?.reports.map((report) => (
          <ReportRow key={report.id} report={report} />
        ))}
      </ol>
      {queue && queue.count > queue.reports.length && (
        <p class="admin-note">{t.moreReports(queue.count - queue.reports.length)}</p>
      )}
    </section>
  );
}

function ReportRow({ report }: { report: Report }) {
  const { moderation: t, tag } = useLanguage();
  const dismissal = useAttempt();
  const [isHiding, setHiding] = useState(false);
  const { line, person, text } = report;
  const at = new Date(report.at);

  return (
    <li class="report">
      <div class="report-text">
        <p>
          {line ? t.lineBy : t.nameOf} <PersonLink person={person} />
        </p>
        <p class="admin-note">
          <b>{t.reportCount(report.count)}</b> ·{" "}
          <time dateTime={at.toISOString()}>
            {at.toLocaleString(tag, { dateStyle: "short", timeStyle: "short" })}
          </time>
          {line && (
            <>
              {" · "}
              <Link href={tablePath(line.table)}>{t.seeTable}</Link>
            </>
          )}
        </p>
        <blockquote class="report-quote">
          <bdi>{text}</bdi>
        </blockquote>
        {report.samples.map(({ by, reason }) => (
          <p key={by.handle} class="admin-note">
            {t.reportedBy} <PersonLink person={by} />
            {reason && ": "}
            <bdi>{reason}</bdi>
          </p>
        ))}
        <RefusalNote refusal={dismissal.refusal} />
      </div>
      <div class="admin-actions">
        {line && (
          <button type="button" class="button primary" onClick={() => setHiding(true)}>
            {t.hide}
          </button>
        )}
        <Link href={adminPath("people", person.handle)} class="button">
          {t.seePerson}
        </Link>
        <button
          type="button"
          class="button"
          onClick={() => dismissal.run(() => dismissReport(report.id).finally(pollNow))}
        >
          {t.dismiss}
        </button>
      </div>
      {isHiding && line && (
        <HideLineDialog
          table={line.table}
          line={{ number: line.number, text }}
          onDone={pollNow}
          onClose={() => setHiding(false)}
        />
      )}
    </li>
  );
}

function PersonLink({ person }: { person: ReportPerson }) {
  const t = useLanguage().moderation;
  return (
    <Link href={adminPath("people", person.handle)}>
      <bdi>{person.nickname ?? t.guest(person.name)}</bdi>
    </Link>
  );
}
