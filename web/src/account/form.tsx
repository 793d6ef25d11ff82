import "./account.css";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { RefusalNote } from "../ui/RefusalNote";

interface AccountFormProps {
  action: string;
  destructive?: boolean;
  /** Gets a function that gives each field's text by its name. */
  onSubmit(field: (name: string) => string): Promise<void>;
  children: ComponentChildren;
}

/** A form that keeps what was typed, and says why, when the server refuses it. */
export function AccountForm({ action, destructive, onSubmit, children }: AccountFormProps) {
  const attempt = useAttempt();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    void attempt.run(() => onSubmit((name) => String(data.get(name) ?? "")));
  }

  return (
    <form class="account-form" aria-busy={attempt.busy} onSubmit={submit}>
      {children}
      <RefusalNote refusal={attempt.refusal} />
      <button type="submit" class={destructive ? "button destructive" : "button primary"}>
        {action}
      </button>
    </form>
  );
}

type FieldProps = { label: string; hint?: string } & InputHTMLAttributes<HTMLInputElement>;

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  const hintId = `${id}-hint`;
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input id={id} class="text-input" aria-describedby={hint && hintId} {...input} />
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

export function NicknameField({ hint }: { hint?: string }) {
  return (
    <Field
      label={useLanguage().account.nickname}
      hint={hint}
      name="nickname"
      autocomplete="username"
      autocapitalize="none"
      spellcheck={false}
      required
    />
  );
}

export function PasswordField({ label }: { label: string }) {
  return (
    <Field label={label} name="password" type="password" autocomplete="current-password" required />
  );
}

export function NewPasswordField({ label }: { label: string }) {
  return (
    <Field
      label={label}
      hint={useLanguage().account.passwordRule}
      name="new-password"
      type="password"
      autocomplete="new-password"
      required
    />
  );
}

/** Tells a password manager whose password the form holds. */
export function KnownNickname({ nickname }: { nickname: string }) {
  return <input hidden readOnly autocomplete="username" value={nickname} />;
}
