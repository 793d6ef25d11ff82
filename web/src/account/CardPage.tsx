import { useEffect, useState } from "preact/hooks";
import { changeSession } from "../api/identity";
import { useAttempt } from "../api/useAttempt";
import { currentFragment, navigate, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { Field } from "./form";
import { takeWayBack } from "./way-back";

/** Logs in with a card's code: the one in the address's fragment at once, or else one typed. */
export function CardPage() {
  const { card: t, account } = useLanguage();
  const scanned = useStore(currentFragment);
  const [code, setCode] = useState("");
  const attempt = useAttempt();
  usePageTitle(t.title);

  function logIn(given: string) {
    void attempt.run(async () => {
      await changeSession("/login/card", { code: given });
      navigate(takeWayBack());
    });
  }

  useEffect(() => {
    if (!scanned) return;
    // The next child at this computer must not find it with Back.
    history.replaceState(null, "", location.pathname);
    currentFragment.set("");
    setCode(scanned);
    logIn(scanned);
  }, [scanned]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    logIn(code);
  }

  return (
    <main class="claim-card">
      <h1>{t.title}</h1>
      <form class="account-form card-form" aria-busy={attempt.busy} onSubmit={submit}>
        <Field
          label={t.code}
          hint={t.codeHint}
          value={code}
          placeholder="••••-••••-••••"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          required
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <RefusalNote refusal={attempt.refusal} />
        <button type="submit" class="button primary">
          {account.logIn}
        </button>
      </form>
    </main>
  );
}
