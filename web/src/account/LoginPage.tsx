import "./account.css";
import { useClubName } from "../api/club";
import { sessionEnded } from "../api/identity";
import { Link, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { useStore } from "../state/store";
import { keepWayBack } from "./way-back";
import { LogInForm } from "./ways-in";

/** All that an outsider sees of a members' club. The address stays, so a login opens its page. */
export function LoginPage() {
  const { account, office: t, refusals } = useLanguage();
  const address = location.href;
  usePageTitle(account.logIn);
  return (
    <main class="claim-card login-card">
      <h1>
        <bdi>{useClubName()}</bdi>
      </h1>
      <p>{refusals.members_only}</p>
      {useStore(sessionEnded) && (
        <p class="account-news" role="status">
          {account.sessionEnded}
        </p>
      )}
      <LogInForm help={t.loginHelp} />
      <Link href="/card" class="button" onFollow={() => keepWayBack(address)}>
        {t.haveCard}
      </Link>
    </main>
  );
}
