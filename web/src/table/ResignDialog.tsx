import type { Table } from "../api/types";
import { useAttempt } from "../api/useAttempt";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";

interface ResignDialogProps {
  game: Game;
  table: Table;
  names: string[];
  onResign(seat: number): Promise<void>;
  onClose(): void;
}

/** Asks for confirmation and, at a shared screen, which player is resigning. */
export function ResignDialog({ game, table, names, onResign, onClose }: ResignDialogProps) {
  const t = useLanguage().table;
  const resignWarning = game.resignWarning?.(useLanguage());
  const attempt = useAttempt();
  return (
    <Dialog title={t.resignTitle} onClose={onClose}>
      <p>{resignWarning ?? t.resignWarning}</p>
      {table.mine.map(({ seat }) => (
        <button
          key={seat}
          type="button"
          class="button primary resign-button"
          onClick={() => attempt.run(() => onResign(seat).then(onClose))}
        >
          {table.mine.length === 1 ? t.resign : t.resignAs(names[seat] ?? "")}
        </button>
      ))}
      <button type="button" class="button" onClick={onClose}>
        {t.keepPlaying}
      </button>
      <RefusalNote refusal={attempt.refusal} />
    </Dialog>
  );
}
