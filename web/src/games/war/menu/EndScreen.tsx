import type { Table } from "../../../api/types";
import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { Character } from "../art/Character";
import { Crest } from "../art/Crest";
import { type Kind, SIDES, type WarView } from "../view";

const PARADE: Kind[] = ["archer", "knight", "orc", "wizard"];
const LEGENDS_PARADE: Kind[] = ["spearman", "harpy", "golem", "healer"];

interface EndScreenProps {
  table: Table<WarView>;
  onReplay(): void;
  onReport(): void;
  onMenu(): void;
}

export function EndScreen({ table, onReplay, onReport, onMenu }: EndScreenProps) {
  const t = useLanguage().warBoard;
  const winner = SIDES.find((side) => table.outcome?.winners.includes(side));
  const [blue, red] = table.view.players;
  const isDecided = winner !== undefined || !["cancelled", "no_show"].includes(table.ending ?? "");
  return (
    <section class="war-end" data-side={winner}>
      <div class="war-parade">
        {(table.view.reroll ? LEGENDS_PARADE : PARADE).map((kind, place) => (
          <Character key={kind} kind={kind} side={winner ?? (place < PARADE.length / 2 ? 0 : 1)} />
        ))}
      </div>
      {isDecided && <h2>{t.matchResult(winner)}</h2>}
      <p class="war-score">
        <Crest seat={0} />
        {blue.trophies} × {red.trophies}
        <Crest seat={1} />
      </p>
      <div class="war-end-buttons">
        <button type="button" class="button primary" onClick={onMenu}>
          {t.backToMenu}
        </button>
        {table.view.reroll && table.view.battle && (
          <button type="button" class="button" onClick={onReport}>
            <Icon name="chart" />
            {t.report}
          </button>
        )}
        {table.view.battle && (
          <button type="button" class="button" onClick={onReplay}>
            <Icon name="again" />
            {t.lastBattle}
          </button>
        )}
      </div>
    </section>
  );
}
