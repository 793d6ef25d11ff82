import "../admin.css";
import "./people.css";
import { useState } from "preact/hooks";
import { AccountForm, Field } from "../../account/form";
import type { InvitedPerson, Person } from "../../api/types";
import { useAttempt } from "../../api/useAttempt";
import { useFetched } from "../../api/useFetched";
import { Link } from "../../app/navigation";
import { useLanguage } from "../../i18n/language";
import { profilePath } from "../../players/paths";
import { Dialog } from "../../ui/Dialog";
import { RefusalNote } from "../../ui/RefusalNote";
import { ignoreSecondClick } from "../../ui/second-click";
import { PasswordLink } from "./PasswordLink";
import { PersonLine } from "./PersonLine";
import { actOn, fetchPerson, makePasswordLink, rename, setAdmin } from "./requests";

/** Each is asked about before it is done. */
type GraveStep = "grantAdmin" | "revokeAdmin" | "ban" | "remove";
type Step = "menu" | "rename" | GraveStep | InvitedPerson;

const GRAVE_DEEDS: Record<GraveStep, (person: Person) => Promise<Person>> = {
  grantAdmin: (person) => setAdmin(person, true),
  revokeAdmin: (person) => setAdmin(person, false),
  ban: (person) => actOn(person, "ban"),
  remove: (person) => actOn(person, "remove"),
};

interface DialogProps {
  /** A nickname, or `guest-ID`. */
  who: string;
  onChange(): void;
  onClose(): void;
}

interface StepProps {
  person: Person;
  onDone(person: Person): void;
}

/** All that an admin can do about one person. */
export function PersonDialog({ who, onChange, onClose }: DialogProps) {
  const { people: t, account } = useLanguage();
  const { value: fetched, refusal } = useFetched(who, () => fetchPerson(who));
  const [changed, setChanged] = useState<Person | null>(null);
  const [step, setStep] = useState<Step>("menu");
  const person = changed ?? fetched;

  function finish(after: Person) {
    onChange();
    setChanged(after);
    if (step === "remove") onClose();
    else setStep("menu");
  }

  function body(shown: Person) {
    if (typeof step === "object") return <PasswordLink invited={step} />;
    if (step === "menu") return <Menu person={shown} onStep={setStep} onDone={finish} />;
    if (step === "rename") return <RenameForm person={shown} onDone={finish} />;
    return <GraveForm step={step} person={shown} onDone={finish} />;
  }

  const title = typeof step === "object" ? t.passwordLink : t.steps[step];
  return (
    <Dialog title={title} onClose={onClose}>
      <RefusalNote refusal={refusal} />
      <div class="person-steps" aria-busy={!person && !refusal} onClickCapture={ignoreSecondClick}>
        {person && <PersonLine person={person} />}
        {person && body(person)}
        {step !== "menu" && (
          <button type="button" class="button quiet" onClick={() => setStep("menu")}>
            {account.back}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Menu({ person, onStep, onDone }: StepProps & { onStep(step: Step): void }) {
  const { people: t, tag } = useLanguage();
  const attempt = useAttempt();
  const day = (time: number) => new Date(time).toLocaleDateString(tag, { dateStyle: "medium" });
  const isBanned = person.banned_at !== null;
  const isMember = person.kind === "player" && !isBanned;

  const action = (label: string, onClick: () => void) => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  const leadTo = (step: "rename" | GraveStep) => action(t.steps[step], () => onStep(step));
  const link = () => attempt.run(async () => onStep(await makePasswordLink(person)));
  const unban = () => attempt.run(async () => onDone(await actOn(person, "unban")));

  return (
    <>
      <p class="admin-note" role="status">
        {t.since(day(person.joined_at))}{" "}
        {person.banned_at !== null && t.bannedOn(day(person.banned_at))}{" "}
        {isMember && !person.has_password && t.noPassword}
      </p>
      <div class="person-actions" aria-busy={attempt.busy}>
        {person.nickname && (
          <Link href={profilePath(person.nickname)} class="button">
            {t.profile}
          </Link>
        )}
        {leadTo("rename")}
        {isMember && action(t.makeLink, link)}
        {person.admin ? leadTo("revokeAdmin") : isMember && leadTo("grantAdmin")}
        {isBanned ? action(t.unban, unban) : leadTo("ban")}
        {leadTo("remove")}
      </div>
      <RefusalNote refusal={attempt.refusal} />
    </>
  );
}

function RenameForm({ person, onDone }: StepProps) {
  const { people: t, account } = useLanguage();
  const isGuest = person.kind === "guest";
  const submit = async (field: (name: string) => string) =>
    onDone(await rename(person, field("nickname").trim(), field("name")));
  return (
    <AccountForm action={t.saveNames} onSubmit={submit}>
      {!isGuest && (
        <Field
          label={account.nickname}
          hint={account.nicknameRule}
          name="nickname"
          defaultValue={person.nickname}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          required
        />
      )}
      <Field
        label={isGuest ? t.guestName : t.fullName}
        name="name"
        defaultValue={person.alias ?? person.name}
        autocomplete="off"
        required={!isGuest}
      />
      <p>{isGuest ? t.renamesGuest : t.renamesPlayer}</p>
    </AccountForm>
  );
}

function GraveForm({ step, person, onDone }: StepProps & { step: GraveStep }) {
  const t = useLanguage().people;
  return (
    <AccountForm
      action={t.confirmations[step]}
      destructive={step === "ban" || step === "remove"}
      onSubmit={async () => onDone(await GRAVE_DEEDS[step](person))}
    >
      <div>{step === "ban" ? t.banWarnings[person.kind] : t.warnings[step]}</div>
      {step === "grantAdmin" && !person.has_password && (
        <div class="refusal">{t.adminNeedsPassword}</div>
      )}
    </AccountForm>
  );
}
