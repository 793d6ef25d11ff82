import { useAttempt } from "../api/useAttempt";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { RefusalNote } from "../ui/RefusalNote";
import { ignoreSecondClick } from "../ui/second-click";

interface ConfirmProps {
  title: string;
  warning: string;
  /** The button's label; by default, the title. */
  action?: string;
  onConfirm(): Promise<void>;
  onClose(): void;
}

/** Asks before a step that is hard to undo, and closes once it is done. */
export function Confirm({ title, warning, action, onConfirm, onClose }: ConfirmProps) {
  const t = useLanguage().tournament;
  const attempt = useAttempt();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="button-row" onClickCapture={ignoreSecondClick}>
        <button type="button" class="button" onClick={onClose}>
          {t.keep}
        </button>
        <button
          type="button"
          class="button primary"
          onClick={() => attempt.run(() => onConfirm().then(onClose))}
        >
          {action ?? title}
        </button>
      </div>
      <RefusalNote refusal={attempt.refusal} />
    </Dialog>
  );
}
