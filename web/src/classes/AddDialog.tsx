import { useState } from "preact/hooks";
import { Field } from "../account/form";
import { searchPeople } from "../admin/people/requests";
import type { Pupil } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLastFetched } from "../api/useFetched";
import { useLanguage } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";
import type { ClassDialogProps } from "./dialogs";
import { ListForm } from "./ListForm";
import { addList, addMember } from "./requests";

const WAYS = ["list", "existing"] as const;

type AddProps = ClassDialogProps & { members: Pupil[] };

export function AddDialog(props: AddProps) {
  const { group, onChange, onClose } = props;
  const t = useLanguage().classes;
  const [way, setWay] = useState<(typeof WAYS)[number]>("list");

  async function add(list: Blob) {
    await addList(group.id, list);
    onChange();
    onClose();
  }

  return (
    <Dialog title={t.addPupils} onClose={onClose}>
      <Choice
        label={t.whoToAdd}
        values={WAYS}
        value={way}
        labelOf={(value) => t.ways[value]}
        onChange={(value) => setWay(value)}
      />
      {way === "list" ? (
        <ListForm classId={group.id} action={t.addCount} onSubmit={add} />
      ) : (
        <PlayerSearch {...props} />
      )}
    </Dialog>
  );
}

function PlayerSearch({ group, members, onChange }: AddProps) {
  const { classes: t, players } = useLanguage();
  const [search, setSearch] = useState("");
  const attempt = useAttempt();
  const { value: found, refusal } = useLastFetched(search, () =>
    searchPeople({ search, kind: "players", page: 1 }),
  );
  const isMember = (nickname: string) => members.some((each) => each.nickname === nickname);

  return (
    <>
      <Field
        label={t.search}
        type="search"
        autocapitalize="none"
        maxLength={40}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <RefusalNote refusal={attempt.refusal ?? refusal} />
      <ul class="admin-list class-search" aria-busy={attempt.busy}>
        {found?.total === 0 && <li class="admin-note">{players.noMatch}</li>}
        {found?.items.map(({ nickname = "", name }) => (
          <li key={nickname}>
            <p>
              <b>{nickname}</b> {name !== nickname && <span class="admin-note">{name}</span>}
            </p>
            <button
              type="button"
              class="button"
              aria-label={`${isMember(nickname) ? t.inClass : t.add}: ${nickname}`}
              disabled={isMember(nickname)}
              onClick={() => attempt.run(() => addMember(group.id, nickname).then(onChange))}
            >
              {isMember(nickname) ? t.inClass : t.add}
            </button>
          </li>
        ))}
        {found && found.pages > 1 && <li class="admin-note">{t.typeMore}</li>}
      </ul>
    </>
  );
}
