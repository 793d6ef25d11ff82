// The forms by which a visitor becomes a player.
import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { logIn, signUp } from "../api/identity";
import { useLanguage } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { AccountForm, Field, NewPasswordField, NicknameField, PasswordField } from "./form";

const WAYS = ["logIn", "signUp"] as const;

export function WaysIn({ first }: { first: (typeof WAYS)[number] }) {
  const t = useLanguage().account;
  const [way, setWay] = useState(first);
  return (
    <>
      <Choice
        label={t.ways}
        values={WAYS}
        value={way}
        labelOf={(value) => t.wayNames[value]}
        onChange={(value) => setWay(value)}
      />
      {way === "logIn" ? <LogInForm /> : <SignUpForm />}
    </>
  );
}

/** `help` takes the place of the advice for a forgotten password. */
export function LogInForm({ help }: { help?: string }) {
  const t = useLanguage().account;
  return (
    <AccountForm
      action={t.logIn}
      onSubmit={(field) => logIn(field("nickname").trim(), field("password"))}
    >
      <NicknameField />
      <PasswordField label={t.password} />
      <p>{help ?? t.forgot}</p>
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
