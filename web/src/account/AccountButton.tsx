import { useLayoutEffect, useState } from "preact/hooks";
import { me, sessionEnded } from "../api/identity";
import { useLanguage } from "../i18n/language";
import { AwaitedDialog } from "../parts/Awaited";
import { Part } from "../parts/part";
import { Avatar } from "../players/Avatar";
import { useStore } from "../state/store";

const dialog = new Part("AccountDialog", () => import("./AccountDialog"));

const PERSON = "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c0-8 15-8 15 0";

/** Says in the header who the visitor is, and opens their account's dialog. */
export function AccountButton() {
  const t = useLanguage().app;
  const nickname = useStore(me)?.nickname;
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);

  useLayoutEffect(() => setOpen(sessionEnded.value), [nickname]);
  useLayoutEffect(() => sessionEnded.subscribe((hasEnded) => hasEnded && setOpen(true)), []);

  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-haspopup="dialog"
        aria-label={nickname ? t.accountOf(nickname) : t.logIn}
        onClick={() => setOpen(true)}
      >
        {nickname ? (
          <Avatar nickname={nickname} />
        ) : (
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={PERSON} />
          </svg>
        )}
        <span class="header-label">{nickname ?? t.logIn}</span>
      </button>
      {isOpen && (
        <AwaitedDialog part={dialog} onClose={close}>
          {({ AccountDialog }) => <AccountDialog nickname={nickname} onClose={close} />}
        </AwaitedDialog>
      )}
    </>
  );
}
