import type { Game } from "../games/game";
import { useStrings } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { strings } from "./strings";

export function RulesDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const t = useStrings(strings);
  const { name, rules } = useStrings(game.strings);
  return (
    <Dialog title={t.rulesOf(name)} onClose={onClose}>
      {rules.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {game.stage === "framed" && <p class="field-label">{t.keyboard}</p>}
      <p class="field-label">{t.replayKeyboard}</p>
    </Dialog>
  );
}
