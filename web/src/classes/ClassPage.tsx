import { useState } from "preact/hooks";
import { adminPath } from "../admin/paths";
import type { ClassProgress, LoginCards, Pupil } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useLastFetched } from "../api/useFetched";
import { Link, navigate } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { Confirm } from "../tournament/Confirm";
import { Icon } from "../ui/Icon";
import { RefusalNote } from "../ui/RefusalNote";
import { AddDialog } from "./AddDialog";
import { CardSheet } from "./CardSheet";
import { CardsDialog, PupilDialog, RenameDialog } from "./dialogs";
import { ProgressTable } from "./ProgressTable";
import { deleteClass, fetchClass, issueCards, progressAddress } from "./requests";

export function ClassPage({ id }: { id: string }) {
  const t = useLanguage().classes;
  const [changes, setChanges] = useState(0);
  const [cards, setCards] = useState<LoginCards | null>(null);
  const { value: progress, refusal } = useLastFetched(String(changes), () => fetchClass(id));
  const refresh = () => setChanges((count) => count + 1);

  function showCards(made: LoginCards) {
    setCards(made);
    refresh();
  }

  if (cards) return <CardSheet cards={cards} onClose={() => setCards(null)} />;
  if (progress) return <ClassCard progress={progress} onChange={refresh} onCards={showCards} />;
  return (
    <section class="admin-card" aria-busy={!refusal}>
      <RefusalNote refusal={refusal} />
      <Link href={adminPath("classes")} class="button">
        {t.allClasses}
      </Link>
    </section>
  );
}

interface ClassCardProps {
  progress: ClassProgress;
  onChange(): void;
  onCards(cards: LoginCards): void;
}

function ClassCard({ progress, onChange, onCards }: ClassCardProps) {
  const t = useLanguage().classes;
  const { class: group, members } = progress;
  const [dialog, setDialog] = useState<"cards" | "add" | "rename" | "delete" | Pupil | null>(null);
  const attempt = useAttempt();
  const pupils = members.filter(({ admin }) => !admin);
  const missing = pupils.filter(({ has_card }) => !has_card).length;
  const common = { group, onChange, onClose: () => setDialog(null) };

  function makeCards() {
    if (missing < pupils.length) return setDialog("cards");
    void attempt.run(async () => {
      // Only those who have none, in case another admin has just printed some.
      const made = await issueCards(group.id, true);
      if (made.cards.length > 0) return onCards(made);
      onChange();
      setDialog("cards");
    });
  }

  async function erase() {
    await deleteClass(group.id);
    navigate(adminPath("classes"));
  }

  return (
    <section class="admin-card" aria-busy={attempt.busy}>
      <div class="class-head">
        <h2>{group.name}</h2>
        <p class="admin-note">
          {t.members(members.length)}
          {missing > 0 && ` · ${t.withoutCard(missing)}`}
        </p>
      </div>
      <div class="class-tools">
        {pupils.length > 0 && (
          <button type="button" class={missing ? "button primary" : "button"} onClick={makeCards}>
            <Icon name="lock" />
            {t.loginCards}
          </button>
        )}
        <Link href={`/tournaments?class=${group.id}`} class="button">
          <Icon name="trophy" />
          {t.holdTournament}
        </Link>
        <button type="button" class="button" onClick={() => setDialog("add")}>
          <Icon name="people" />
          {t.addPupils}
        </button>
        <a class="button" href={progressAddress(group.id)} download={`${group.name}.csv`}>
          <Icon name="download" />
          {t.downloadCsv}
        </a>
      </div>
      <RefusalNote refusal={attempt.refusal} />
      {members.length > 0 && <ProgressTable members={members} onManage={setDialog} />}
      <div class="admin-actions">
        <Link href={adminPath("classes")} class="button quiet">
          {t.allClasses}
        </Link>
        <button type="button" class="button quiet" onClick={() => setDialog("rename")}>
          {t.rename}
        </button>
        <button type="button" class="button quiet" onClick={() => setDialog("delete")}>
          {t.deleteClass}
        </button>
      </div>
      {dialog === "cards" && <CardsDialog {...common} missing={missing} onCards={onCards} />}
      {dialog === "add" && <AddDialog {...common} members={members} />}
      {dialog === "rename" && <RenameDialog {...common} />}
      {dialog === "delete" && (
        <Confirm
          title={t.deleteClass}
          warning={t.deleteWarning(group.name)}
          onConfirm={erase}
          onClose={common.onClose}
        />
      )}
      {dialog && typeof dialog === "object" && (
        <PupilDialog {...common} pupil={dialog} onCards={onCards} />
      )}
    </section>
  );
}
