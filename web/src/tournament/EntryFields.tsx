import { useId } from "preact/hooks";
import { me } from "../api/identity";
import { useFetched } from "../api/useFetched";
import { fetchClasses } from "../classes/requests";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Checkbox } from "../ui/Checkbox";

const ANYONE = "anyone";
const BY_INVITE = "invite";
const CLASS_PREFIX = "class:";
const MINUTE_MS = 60_000;
const QUARTER_MS = 15 * MINUTE_MS;

/** Who may join, as the value of the form's menu. */
export type Entry = typeof ANYONE | typeof BY_INVITE | `${typeof CLASS_PREFIX}${string}`;

/** A class's page links to the form with `?class=ID`. */
export function entryInAddress(): Entry {
  const id = new URLSearchParams(location.search).get("class");
  return id ? `${CLASS_PREFIX}${id}` : ANYONE;
}

/** The fields of a request for a tournament. */
export function entryTerms(entry: Entry): { invite_only: boolean; class?: string } {
  const id = entry.startsWith(CLASS_PREFIX) ? entry.slice(CLASS_PREFIX.length) : undefined;
  return { invite_only: entry === BY_INVITE, class: id };
}

export function EntryField({ value, onChange }: { value: Entry; onChange(entry: Entry): void }) {
  const t = useLanguage().event;
  const id = useId();
  const isAdmin = Boolean(useStore(me)?.admin);
  const classes = useFetched(`${isAdmin}`, async () => (isAdmin ? fetchClasses() : [])).value ?? [];
  const labels = new Map<Entry, string>([
    [ANYONE, t.anyone],
    [BY_INVITE, t.byInvite],
    ...classes.map(({ id, name }) => [`${CLASS_PREFIX}${id}`, t.ofClass(name)] as const),
  ]);
  // A class that is not known here stays chosen: a refusal is better than a tournament open to all.
  if (!labels.has(value)) labels.set(value, t.chosenClass);

  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t.entry}
      </label>
      <select
        id={id}
        class="text-input"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Entry)}
      >
        {[...labels].map(([entry, label]) => (
          <option key={entry} value={entry}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The first quarter of an hour that is at least five minutes away, as a field's local time. */
function suggestedStart(): string {
  const start = new Date(Math.ceil((Date.now() + 5 * MINUTE_MS) / QUARTER_MS) * QUARTER_MS);
  const shifted = new Date(start.getTime() - start.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, "2000-01-01T00:00".length);
}

interface StartFieldProps {
  /** A local date and time; null leaves the start to the host. */
  value: string | null;
  onChange(value: string | null): void;
}

export function StartField({ value, onChange }: StartFieldProps) {
  const t = useLanguage().event;
  return (
    <>
      <Checkbox
        label={t.scheduled}
        checked={value !== null}
        onChange={(isOn) => onChange(isOn ? suggestedStart() : null)}
      />
      {value !== null && (
        <>
          <label class="field">
            <span class="field-label">{t.startTime}</span>
            <input
              class="text-input"
              type="datetime-local"
              required
              value={value}
              onInput={(event) => onChange(event.currentTarget.value)}
            />
          </label>
          <p class="club-note">{t.scheduleNote}</p>
        </>
      )}
    </>
  );
}
