import { goOnAsGuest, sessionEnded } from "../api/identity";
import { Link } from "../app/navigation";
import { useLanguage } from "../i18n/language";
import { DownloadGames } from "../replay/DownloadGames";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { WaysIn } from "./ways-in";

/** Where a guest logs in or signs up, and a player learns that their session ended. */
export function GuestDialog({ onClose }: { onClose(): void }) {
  const { account: t, office } = useLanguage();
  const hasEnded = useStore(sessionEnded);

  function stayOut() {
    goOnAsGuest();
    onClose();
  }

  return (
    <Dialog title={hasEnded ? t.sessionEnded : t.account} onClose={onClose}>
      {hasEnded && <p class="account-news">{t.whySessionEnded}</p>}
      <WaysIn first="logIn" />
      <Link href="/card" class="button" onFollow={onClose}>
        {office.haveCard}
      </Link>
      {!hasEnded && <DownloadGames />}
      {hasEnded && (
        <button type="button" class="button quiet" onClick={stayOut}>
          {t.goOnAsGuest}
        </button>
      )}
    </Dialog>
  );
}
