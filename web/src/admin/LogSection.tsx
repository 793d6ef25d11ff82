import "./admin.css";
import { useState } from "preact/hooks";
import { useLastFetched } from "../api/useFetched";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";
import { type Deed, fetchDeeds } from "./requests";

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

function DeedRow({ deed }: { deed: Deed }) {
  const { office: t, tag } = useLanguage();
  const deeds: Record<string, (subject: string) => string> = t.deeds;
  const at = new Date(deed.at);
  return (
    <li>
      <div>
        <p>
          <b>{deed.admin || t.noAdmin}</b>{" "}
          {deeds[deed.kind]?.(deed.subject) ?? `${deed.kind} ${deed.subject}`}
        </p>
        {deed.detail && <p class="admin-note">{deed.detail}</p>}
      </div>
      <time class="admin-note" dateTime={at.toISOString()}>
        {at.toLocaleString(tag, { dateStyle: "medium", timeStyle: "short" })}
      </time>
    </li>
  );
}
