import { GuestDialog } from "./GuestDialog";
import { PlayerDialog } from "./PlayerDialog";

export function AccountDialog({ nickname, onClose }: { nickname?: string; onClose(): void }) {
  if (!nickname) return <GuestDialog onClose={onClose} />;
  return <PlayerDialog nickname={nickname} onClose={onClose} />;
}
