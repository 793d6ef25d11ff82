import "./admin.css";
import "./log.css";
import { useState } from "preact/hooks";
import type { AdminAction } from "../api/types";
import { useLastFetched } from "../api/useFetched";
import { type Language, useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { fetchDeeds } from "./requests";

/** What the admins did, newest first. */
export function Section() {
  const t = useLanguage().office;
  /** The last id of each newer page. */
  const [trail, setTrail] = useState<number[]>([]);
  const before = trail.at(-1);
  const { value, refusal } = useLastFetched(String(before), () => fetchDeeds(before));
  const last = value?.more ? value.actions.at(-1)?.id : undefined;

  function turnButton(label: string, to: number[] | null) {
    return (
      <button type="button" class="button" aria-disabled={!to} onClick={() => to && setTrail(to)}>
        {label}
      </button>
    );
  }

  return (
    <section class="admin-card" aria-busy={!value && !refusal}>
      <h2>{t.logTitle}</h2>
      <RefusalNote refusal={refusal} />
      {value?.actions.length === 0 && <p class="admin-note">{t.noDeeds}</p>}
      <ol class="admin-list">
        {value?.actions.map((deed) => (
          <DeedRow key={deed.id} deed={deed} />
        ))}
      </ol>
      {(trail.length > 0 || last !== undefined) && (
        <nav class="admin-actions" aria-label={t.logPages}>
          {turnButton(t.newer, trail.length > 0 ? trail.slice(0, -1) : null)}
          {turnButton(t.older, last !== undefined && last !== before ? [...trail, last] : null)}
        </nav>
      )}
    </section>
  );
}

/** The server writes `setting=value` with commas between, and the name, which is free text, last. */
function changesInWords(detail: string, t: Language["office"]): string {
  const words: Record<string, string> = {};
  for (const [value, { label }] of Object.entries(t.accesses)) {
    words[`access=${value}`] = `${t.access}: ${label}`;
  }
  for (const [name, { label }] of Object.entries(t.switches)) {
    words[`${name}=true`] = `${label}: ${t.on}`;
    words[`${name}=false`] = `${label}: ${t.off}`;
  }
  const changes = detail.match(/name=.*|\w+=\w+/g) ?? [];
  return changes.map((each) => words[each] ?? each.replace(/^name=/, `${t.name}: `)).join(" · ");
}

function detailInWords({ kind, detail }: AdminAction, t: Language["office"]): string {
  if (kind === "club") return changesInWords(detail, t);
  const details: Record<string, (detail: string) => string> = t.details;
  const counts: Record<string, (count: number) => string> = t.counts;
  return counts[kind]?.(Number(detail)) ?? (detail && (details[kind]?.(detail) ?? detail));
}

function DeedRow({ deed }: { deed: AdminAction }) {
  const { office: t, tag } = useLanguage();
  const deeds: Record<string, (subject: string) => string> = t.deeds;
  const detail = detailInWords(deed, t);
  const at = new Date(deed.at);
  return (
    <li>
      <div class="deed">
        <p>
          <b>{deed.admin || t.shell}</b>{" "}
          {deeds[deed.kind]?.(deed.subject) ?? `${deed.kind} ${deed.subject}`}
        </p>
        {detail && <p class="admin-note">{detail}</p>}
      </div>
      <time class="admin-note" dateTime={at.toISOString()}>
        {at.toLocaleString(tag, { dateStyle: "medium", timeStyle: "short" })}
      </time>
    </li>
  );
}
