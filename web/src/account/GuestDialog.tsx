import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { goOnAsGuest, logIn, sessionEnded, signUp } from "../api/identity";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { AccountForm, Field, NewPasswordField, NicknameField, PasswordField } from "./form";

const WAYS = ["logIn", "signUp"] as const;

/** Where a guest logs in or signs up, and a player learns that their session ended. */
export function GuestDialog({ onClose }: { onClose(): void }) {
  const t = useLanguage().account;
  const [way, setWay] = useState<(typeof WAYS)[number]>("logIn");
  const hasEnded = useStore(sessionEnded);

  function stayOut() {
    goOnAsGuest();
    onClose();
  }

  return (
    <Dialog title={hasEnded ? t.sessionEnded : t.account} onClose={onClose}>
      {hasEnded && <p class="account-news">{t.whySessionEnded}</p>}
      <Choice
        label={t.ways}
        values={WAYS}
        value={way}
        labelOf={(value) => t.wayNames[value]}
        onChange={(value) => setWay(value)}
      />
      {way === "logIn" ? <LogInForm /> : <SignUpForm />}
      {hasEnded && (
        <button type="button" class="button quiet" onClick={stayOut}>
          {t.goOnAsGuest}
        </button>
      )}
    </Dialog>
  );
}

function LogInForm() {
  const t = useLanguage().account;
  return (
    <AccountForm
      action={t.logIn}
      onSubmit={(field) => logIn(field("nickname").trim(), field("password"))}
    >
      <NicknameField />
      <PasswordField label={t.password} />
      <p>{t.forgot}</p>
    </AccountForm>
  );
}

function SignUpForm() {
  const t = useLanguage().account;

  async function submit(field: (name: string) => string) {
    try {
      await signUp(field("nickname").trim(), field("new-password"), field("name"));
    } catch (error) {
      // The roster's rule for names is stricter than a seat's, which the plain code explains.
      throw Refusal.from(error).code === "bad_name" ? new Refusal("bad_player_name") : error;
    }
  }

  return (
    <AccountForm action={t.signUp} onSubmit={submit}>
      <NicknameField hint={t.nicknameRule} />
      <Field label={t.name} hint={t.nameRule} name="name" autocomplete="name" />
      <NewPasswordField label={t.password} />
      <p>{t.keepGames}</p>
    </AccountForm>
  );
}
