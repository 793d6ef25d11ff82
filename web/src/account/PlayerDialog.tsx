import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { request } from "../api/http";
import { changePassword, deleteAccount, logOut } from "../api/identity";
import type { Identity } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import { Link, navigate } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { profilePath } from "../players/paths";
import { DownloadGames } from "../replay/DownloadGames";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";
import { BotsPanel } from "./bots/BotsPanel";
import { AccountForm, KnownNickname, NewPasswordField, PasswordField } from "./form";

type Step = "menu" | "myBots" | "changePassword" | "passwordChanged" | "deleteAccount";

interface StepProps {
  nickname: string;
  onStep(step: Step): void;
}

/** What a registered player can do with their account. */
export function PlayerDialog({ nickname, onClose }: { nickname: string; onClose(): void }) {
  const t = useLanguage().account;
  const [step, setStep] = useState<Step>("menu");
  const isForm = step === "changePassword" || step === "deleteAccount";
  const body = useRef<HTMLDivElement>(null);
  const { value: identity } = useFetched(nickname, () => request<Identity>("/me?password=true"));
  const hasPassword = !identity?.user || identity.has_password !== false;

  // The control that led to this step has gone, and the focus with it.
  useLayoutEffect(
    () => body.current?.querySelector<HTMLElement>("a, .text-input")?.focus(),
    [step],
  );

  if (step === "myBots") {
    return (
      <Dialog title={t.myBots} onClose={onClose}>
        <BotsPanel onBack={() => setStep("menu")} onLeave={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={isForm ? t[step] : nickname} onClose={onClose}>
      <div ref={body} class="account-menu">
        {step === "changePassword" && <PasswordForm nickname={nickname} onStep={setStep} />}
        {step === "deleteAccount" && <DeleteForm nickname={nickname} />}
        {step === "passwordChanged" && (
          <p class="account-news" role="status">
            {t.passwordChanged}
          </p>
        )}
        {isForm ? (
          <button type="button" class="button quiet" onClick={() => setStep("menu")}>
            {t.back}
          </button>
        ) : (
          <Menu nickname={nickname} hasPassword={hasPassword} onStep={setStep} onClose={onClose} />
        )}
      </div>
    </Dialog>
  );
}

interface MenuProps extends StepProps {
  /** A pupil may have only a login card, and both forms ask for the password. */
  hasPassword: boolean;
  onClose(): void;
}

function Menu({ nickname, hasPassword, onStep, onClose }: MenuProps) {
  const { account: t, card } = useLanguage();
  const attempt = useAttempt();
  return (
    <>
      <Link href={profilePath(nickname)} class="button primary" onFollow={onClose}>
        {t.profile}
      </Link>
      <button type="button" class="button" onClick={() => onStep("myBots")}>
        {t.myBots}
      </button>
      <DownloadGames />
      {hasPassword && (
        <button type="button" class="button" onClick={() => onStep("changePassword")}>
          {t.changePassword}
        </button>
      )}
      <button type="button" class="button" onClick={() => attempt.run(logOut)}>
        {t.logOut}
      </button>
      {hasPassword ? (
        <button type="button" class="button quiet" onClick={() => onStep("deleteAccount")}>
          {t.deleteAccount}
        </button>
      ) : (
        <p>{card.noPassword}</p>
      )}
      <RefusalNote refusal={attempt.refusal} />
    </>
  );
}

function PasswordForm({ nickname, onStep }: StepProps) {
  const t = useLanguage().account;

  async function submit(field: (name: string) => string) {
    await changePassword(field("password"), field("new-password"));
    onStep("passwordChanged");
  }

  return (
    <AccountForm action={t.changePassword} onSubmit={submit}>
      <KnownNickname nickname={nickname} />
      <PasswordField label={t.currentPassword} />
      <NewPasswordField label={t.newPassword} />
      <p>{t.endsOthers}</p>
    </AccountForm>
  );
}

function DeleteForm({ nickname }: { nickname: string }) {
  const t = useLanguage().account;

  async function submit(field: (name: string) => string) {
    await deleteAccount(field("password"));
    navigate("/");
  }

  return (
    <AccountForm action={t.deleteForGood} destructive onSubmit={submit}>
      <p>{t.deleteWarning}</p>
      <KnownNickname nickname={nickname} />
      <PasswordField label={t.password} />
    </AccountForm>
  );
}
