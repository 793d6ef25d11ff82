import { checkInvite, claimInvite } from "../api/identity";
import { useFetched } from "../api/useFetched";
import { currentFragment, navigate, usePageTitle } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { Avatar } from "../players/Avatar";
import { profilePath } from "../players/paths";
import { useStore } from "../state/store";
import { RefusalNote } from "../ui/RefusalNote";
import { AccountForm, KnownNickname, NewPasswordField } from "./form";

/** Takes the invite in the address's fragment, which keeps it out of servers' logs. */
export function ClaimPage() {
  const t = useLanguage().account;
  const invite = useStore(currentFragment);
  const { value: nickname, refusal } = useFetched(invite, () => checkInvite(invite));
  usePageTitle(t.invite);

  if (nickname === null) {
    return (
      <main class="message-page">
        <h1>{t.invite}</h1>
        <RefusalNote refusal={refusal} />
      </main>
    );
  }

  const submit = async (field: (name: string) => string) => {
    await claimInvite(invite, field("new-password"));
    navigate(profilePath(nickname));
  };

  return (
    <main class="claim-card">
      <Avatar nickname={nickname} />
      <h1>{t.welcome(nickname)}</h1>
      <AccountForm action={t.savePassword} onSubmit={submit}>
        <p>{t.choosePassword}</p>
        <KnownNickname nickname={nickname} />
        <NewPasswordField label={t.newPassword} />
      </AccountForm>
    </main>
  );
}
