import { useState } from "preact/hooks";
import { me } from "../api/identity";
import type { Table } from "../api/types";
import { useLanguage } from "../i18n/language";
import { AwaitedDialog } from "../parts/Awaited";
import { Part } from "../parts/part";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";

const dialog = new Part("ChallengeDialog", () => import("./ChallengeDialog"));

export interface Whom {
  /** A nickname. */
  to: string;
  /** The id of the game to offer first. */
  game?: string;
  /** A bot account may know only the classic rules, so no variant is suggested. */
  isBot?: boolean;
}

export function AwaitedChallenge(props: Whom & { onClose(): void }) {
  return (
    <AwaitedDialog part={dialog} onClose={props.onClose}>
      {({ ChallengeDialog }) => <ChallengeDialog {...props} />}
    </AwaitedDialog>
  );
}

/** A compact one is only an icon, for a list. */
export function ChallengeButton({ isCompact, ...whom }: Whom & { isCompact?: boolean }) {
  const { to } = whom;
  const t = useLanguage().challenges;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={isCompact ? "button quiet" : "button primary"}
        aria-haspopup="dialog"
        aria-label={t.challengeWhom(to)}
        title={isCompact ? t.challengeWhom(to) : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon name="swords" />
        {!isCompact && t.challenge}
      </button>
      {isOpen && <AwaitedChallenge {...whom} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The first other registered player at a table where the visitor, who is one too, has a seat. */
export function useRivalAt({ seats, mine }: Table): Whom | undefined {
  const own = useStore(me)?.nickname;
  if (!own || mine.length === 0) return undefined;
  const rival = seats.find(({ nickname }) => nickname && nickname !== own);
  return rival?.nickname ? { to: rival.nickname, isBot: rival.bot_account } : undefined;
}
