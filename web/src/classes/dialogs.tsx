import { useState } from "preact/hooks";
import { AccountForm, Field } from "../account/form";
import { adminPath } from "../admin/paths";
import type { ClassSummary, LoginCards, Pupil } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { profilePath } from "../players/paths";
import { Confirm } from "../tournament/Confirm";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";
import { ignoreSecondClick } from "../ui/second-click";
import { issueCards, removeMember, renameClass, replaceCard } from "./requests";

export interface ClassDialogProps {
  group: ClassSummary;
  /** The class is no longer as the page shows it. */
  onChange(): void;
  onClose(): void;
}

type WithCards = ClassDialogProps & { onCards(cards: LoginCards): void };

export function RenameDialog({ group, onChange, onClose }: ClassDialogProps) {
  const { classes: t, office } = useLanguage();

  async function submit(field: (name: string) => string) {
    await renameClass(group.id, field("name"));
    onChange();
    onClose();
  }

  return (
    <Dialog title={t.rename} onClose={onClose}>
      <AccountForm action={office.save} onSubmit={submit}>
        <Field label={t.className} name="name" defaultValue={group.name} maxLength={40} required />
      </AccountForm>
    </Dialog>
  );
}

/** Warns before cards that pupils hold are replaced. */
export function CardsDialog({ group, missing, onCards, onClose }: WithCards & { missing: number }) {
  const t = useLanguage().classes;
  const { run, refusal } = useAttempt();
  const issue = (onlyMissing: boolean) =>
    run(() => issueCards(group.id, onlyMissing).then(onCards));
  return (
    <Dialog title={t.loginCards} onClose={onClose}>
      <p>{t.reprintWarning}</p>
      {missing > 0 && (
        <button
          type="button"
          class="button primary"
          onClickCapture={ignoreSecondClick}
          onClick={() => issue(true)}
        >
          {t.onlyMissing(missing)}
        </button>
      )}
      <button
        type="button"
        class="button"
        onClickCapture={ignoreSecondClick}
        onClick={() => issue(false)}
      >
        {t.replaceAll}
      </button>
      <p class="admin-note">{t.oneLost}</p>
      <RefusalNote refusal={refusal} />
    </Dialog>
  );
}

export function PupilDialog({
  group,
  pupil,
  onChange,
  onCards,
  onClose,
}: WithCards & { pupil: Pupil }) {
  const t = useLanguage().classes;
  const [step, setStep] = useState<"menu" | "card" | "remove">("menu");
  const cardAction = pupil.has_card ? t.replaceCard : t.makeCard;

  if (step === "card") {
    return (
      <Confirm
        title={cardAction}
        warning={t.replaceWarning(pupil.name)}
        onConfirm={() => replaceCard(group.id, pupil.nickname).then(onCards)}
        onClose={onClose}
      />
    );
  }
  if (step === "remove") {
    return (
      <Confirm
        title={t.remove}
        warning={t.removeWarning(pupil.name)}
        onConfirm={() => removeMember(group.id, pupil.nickname).then(onChange)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <Link href={profilePath(pupil.nickname)} class="button primary">
        {t.seeGames}
      </Link>
      <Link href={adminPath("people", pupil.nickname)} class="button">
        {t.manageAccount}
      </Link>
      {!pupil.admin && (
        <button type="button" class="button" onClick={() => setStep("card")}>
          {cardAction}
        </button>
      )}
      <button type="button" class="button" onClick={() => setStep("remove")}>
        {t.remove}
      </button>
    </Dialog>
  );
}
