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
}

export function AwaitedChallenge(props: Whom & { onClose(): void }) {
  return (
    <AwaitedDialog part={dialog} onClose={props.onClose}>
      {({ ChallengeDialog }) => <ChallengeDialog {...props} />}
    </AwaitedDialog>
  );
}

/** A compact one is only an icon, for a list. */
export function ChallengeButton({ to, game, isCompact }: Whom & { isCompact?: boolean }) {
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
      {isOpen && <AwaitedChallenge to={to} game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The first other registered player at a table where the visitor, who is one too, has a seat. */
export function useRivalAt({ seats, mine }: Table): string | undefined {
  const own = useStore(me)?.nickname;
  if (!own || mine.length === 0) return undefined;
  return seats.find(({ nickname }) => nickname && nickname !== own)?.nickname;
}
