import "../account/account.css";
import "./charter.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AccountForm } from "../account/form";
import { LogInForm, WaysIn } from "../account/ways-in";
import { charter, useIsOutsider } from "../api/club";
import { isIdentityKnown, logOut, me } from "../api/identity";
import type { Club } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import { useFetched } from "../api/useFetched";
import { currentFragment, Link, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { NameAndAccess } from "./CharterFields";
import { ADMIN_PATH, adminPath } from "./paths";
import { becomeAdmin, changeCharter, checkSetupLink } from "./requests";

/** Moves the link's token from the address, and so from the tab's history, into memory. */
function useToken(): [token: string, forget: () => void] {
  const fragment = useStore(currentFragment);
  const [token, setToken] = useState(fragment);
  useLayoutEffect(() => {
    if (!fragment) return;
    setToken(fragment);
    history.replaceState(null, "", location.pathname);
    currentFragment.set("");
  }, [fragment]);
  return [token, () => setToken("")];
}

/** `/setup#TOKEN`: makes its opener the first admin, and asks what a new club must decide. */
export function SetupPage() {
  const t = useLanguage().office.setup;
  const [token, forgetToken] = useToken();
  const isAdmin = useStore(me)?.admin;
  const isKnown = useStore(isIdentityKnown);
  usePageTitle(t.title);

  if (!isKnown) return <main aria-busy="true" />;
  if (!token)
    return isAdmin ? (
      <FirstSettings />
    ) : (
      <NoWayIn>
        <p>{t.noToken}</p>
      </NoWayIn>
    );
  return <LinkCheck key={token} token={token} onUsed={forgetToken} />;
}

function Step({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main key={title} class="claim-card setup-step">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

function NoWayIn({ children }: { children: ComponentChildren }) {
  const { office: t, app } = useLanguage();
  const isAdmin = useStore(me)?.admin;
  const toHome = useIsOutsider() ? app.logIn : app.toGames;
  return (
    <Step title={t.setup.title}>
      {children}
      <p>
        {t.setup.otherWay} <code>tabuleiro players admin NICK</code>
      </p>
      <Link href={isAdmin ? ADMIN_PATH : "/"} class="button primary">
        {isAdmin ? t.setup.toAdmin : toHome}
      </Link>
    </Step>
  );
}

interface LinkProps {
  token: string;
  onUsed(): void;
}

/** Nobody is asked to sign up for a link that will not work. */
function LinkCheck(props: LinkProps) {
  const t = useLanguage().office.setup;
  const { value: isGood, refusal } = useFetched(props.token, () => checkSetupLink(props.token));
  if (isGood) return <Candidate {...props} />;
  if (!refusal) return <main aria-busy="true" />;
  const note = <RefusalNote refusal={refusal} />;
  return refusal.isTemporary ? <Step title={t.title}>{note}</Step> : <NoWayIn>{note}</NoWayIn>;
}

/** An account that was already logged in may be someone else's, so that one must be confirmed. */
function Candidate({ token, onUsed }: LinkProps) {
  const t = useLanguage().office.setup;
  const nickname = useStore(me)?.nickname;
  const isOutsider = useIsOutsider();
  const attempt = useAttempt();
  const wasAskedToLogIn = useRef(false);
  const take = () => attempt.run(() => becomeAdmin(token).then(onUsed));

  useEffect(() => {
    if (!nickname) wasAskedToLogIn.current = true;
    else if (wasAskedToLogIn.current) void take();
  }, [nickname]);

  if (!nickname) {
    return (
      <Step title={t.title}>
        <p>{isOutsider ? t.logInFirst : t.needsAccount}</p>
        {isOutsider ? <LogInForm /> : <WaysIn first="signUp" />}
      </Step>
    );
  }
  return (
    <Step title={t.title}>
      <p>{t.confirm(nickname)}</p>
      <RefusalNote refusal={attempt.refusal} />
      <button type="button" class="button primary" aria-disabled={attempt.busy} onClick={take}>
        {t.become}
      </button>
      <button type="button" class="button quiet" onClick={() => attempt.run(logOut)}>
        {t.otherAccount}
      </button>
    </Step>
  );
}

function FirstSettings() {
  const t = useLanguage().office.setup;
  const [edits, setEdits] = useState<Partial<Club>>({});
  const [isDone, setDone] = useState(false);
  const value = { ...useStore(charter), ...edits };

  async function save() {
    await changeCharter(edits);
    setDone(true);
  }

  if (isDone) {
    return (
      <Step title={t.ready}>
        <p>{t.next}</p>
        <Link href={adminPath("classes")} class="button primary">
          {t.makeClass}
        </Link>
        <Link href={ADMIN_PATH} class="button">
          {t.toAdmin}
        </Link>
      </Step>
    );
  }
  return (
    <Step title={t.youAreAdmin}>
      <AccountForm action={t.save} onSubmit={save}>
        <NameAndAccess value={value} onChange={(change) => setEdits({ ...edits, ...change })} />
        <p>{t.changeLater}</p>
      </AccountForm>
    </Step>
  );
}
