import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { Dialog } from "../ui/Dialog";

export function RulesDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const t = useLanguage().table;
  const lang = useLanguage();
  return (
    <Dialog title={t.rulesOf(game.strings(lang).name)} onClose={onClose}>
      {game.rules(lang).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {game.stage === "framed" && <p class="field-label">{t.keyboard}</p>}
      <p class="field-label">{t.replayKeyboard}</p>
    </Dialog>
  );
}
