import "./rules-dialog.css";
import { rules } from "../app/pages";
import type { Game } from "../games/game";
import { useLanguage } from "../i18n/language";
import { AwaitedSection } from "../parts/Awaited";
import { Dialog } from "../ui/Dialog";

export function RulesDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const t = useLanguage().table;
  const lang = useLanguage();
  return (
    <Dialog title={t.rulesOf(game.strings(lang).name)} onClose={onClose}>
      <div class="rules-sheet">
        <AwaitedSection part={rules}>
          {({ RuleCards }) => <RuleCards game={game} Heading="h3" />}
        </AwaitedSection>
      </div>
      {game.stage === "framed" && <p class="field-label">{t.keyboard}</p>}
      <p class="field-label">{t.replayKeyboard}</p>
    </Dialog>
  );
}
