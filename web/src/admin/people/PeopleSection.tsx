import "../admin.css";
import "./people.css";
import { useEffect, useState } from "preact/hooks";
import { checkIdentity } from "../../api/identity";
import { useLastFetched } from "../../api/useFetched";
import { navigate } from "../../app/navigation";
import { useLanguage } from "../../i18n/language";
import { Pager } from "../../players/Pager";
import { Icon } from "../../ui/Icon";
import { RefusalNote } from "../../ui/RefusalNote";
import { adminPath } from "../paths";
import type { SectionProps } from "../sections";
import { AddDialog } from "./AddDialog";
import { PersonDialog } from "./PersonDialog";
import { PersonLine } from "./PersonLine";
import { keyOf, PEOPLE_KINDS, type PeopleQuery, searchPeople } from "./requests";

const LONGEST_SEARCH = 120;
const TYPING_PAUSE_MS = 200;

/** `text`, once it has stopped changing. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** Everyone in the club. An `argument` opens that person at once. */
export function Section({ argument }: SectionProps) {
  const t = useLanguage().people;
  const [typed, setTyped] = useState<PeopleQuery>({ search: "", kind: "all", page: 1 });
  const [chosen, setChosen] = useState("");
  const [isAdding, setAdding] = useState(false);
  const [changes, setChanges] = useState(0);
  const query = { ...typed, search: useSettled(typed.search) };
  const { value: found, refusal } = useLastFetched(JSON.stringify([query, changes]), () =>
    searchPeople(query),
  );
  const open = chosen || argument;
  const change = (part: Partial<PeopleQuery>) => setTyped({ ...typed, page: 1, ...part });

  function noteChange() {
    setChanges((count) => count + 1);
    // The change may have been to the admin themselves.
    checkIdentity();
  }

  function closePerson() {
    setChosen("");
    if (argument) navigate(adminPath("people"));
  }

  return (
    <section class="admin-card" aria-busy={!found && !refusal}>
      <div class="people-head">
        <h2>{t.title}</h2>
        <p class="admin-note" role="status">
          {found && t.found(found.total)}
        </p>
        <button type="button" class="button primary" onClick={() => setAdding(true)}>
          {t.add}
        </button>
      </div>
      <Filters query={typed} onChange={change} />
      <RefusalNote refusal={refusal} />
      {found?.total === 0 && <p class="admin-note">{t.nobody}</p>}
      <ul class="people-list" aria-label={t.title}>
        {found?.items.map((person) => (
          <li key={keyOf(person)}>
            <button type="button" aria-haspopup="dialog" onClick={() => setChosen(keyOf(person))}>
              <PersonLine person={person} />
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
      {found && <Pager page={typed.page} pages={found.pages} onTurn={(page) => change({ page })} />}
      {isAdding && <AddDialog onAdded={noteChange} onClose={() => setAdding(false)} />}
      {open && <PersonDialog key={open} who={open} onChange={noteChange} onClose={closePerson} />}
    </section>
  );
}

function Filters(props: { query: PeopleQuery; onChange(part: Partial<PeopleQuery>): void }) {
  const t = useLanguage().people;
  const { query, onChange } = props;
  return (
    <div class="people-filters">
      <label class="field">
        <span class="field-label">{t.search}</span>
        <input
          type="search"
          autocapitalize="none"
          class="text-input"
          maxLength={LONGEST_SEARCH}
          value={query.search}
          onInput={(event) => onChange({ search: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        <span class="field-label">{t.show}</span>
        <select
          class="text-input"
          value={query.kind}
          onChange={(event) => onChange({ kind: event.currentTarget.value as PeopleQuery["kind"] })}
        >
          {PEOPLE_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t.kinds[kind]}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
