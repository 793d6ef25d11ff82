import { useLanguage } from "../../../i18n/language";
import { Dialog } from "../../../ui/Dialog";
import { Portrait } from "../art/dinos";
import type { Death } from "../view";

interface FatalStepProps {
  seat: number;
  name: string;
  death: Death;
  onConfirm(): void;
  onClose(): void;
}

export function FatalStepDialog({ seat, name, death, onConfirm, onClose }: FatalStepProps) {
  const t = useLanguage().dinoBoard;
  return (
    <Dialog title={t.warningTitle} onClose={onClose}>
      <div class="dino-warning">
        <Portrait seat={seat} mood="out" />
        <p>{t.warnings[death](name)}</p>
      </div>
      <button type="button" class="button primary" onClick={onClose}>
        {t.stayPut}
      </button>
      <button type="button" class="button" onClick={onConfirm}>
        {t.stepAnyway}
      </button>
    </Dialog>
  );
}
