import { useLanguage } from "../../../i18n/language";
import { useStore } from "../../../state/store";
import { Icon } from "../../../ui/Icon";
import { SPEEDS, speed } from "./projector";
import type { Showing } from "./useShowing";

/** Takes the shop's place during a battle. */
export function BattleBar({ showing }: { showing: Showing }) {
  const t = useLanguage().warBoard;
  const chosen = useStore(speed);
  const pauseLabel = showing.isPaused ? t.resumeBattle : t.pauseBattle;
  return (
    <div class="war-battle-bar">
      <h2>{t.battleOf(showing.battle.round)}</h2>
      <div class="war-battle-buttons">
        {showing.togglePause && (
          <button
            type="button"
            class="war-button"
            aria-label={pauseLabel}
            title={pauseLabel}
            onClick={showing.togglePause}
          >
            <Icon name={showing.isPaused ? "play" : "pause"} />
          </button>
        )}
        {SPEEDS.map((value) => (
          <button
            key={value}
            type="button"
            class="war-button"
            aria-label={`${t.speed} ${value}×`}
            aria-pressed={value === chosen}
            onClick={() => speed.set(value)}
          >
            {value}×
          </button>
        ))}
        <button
          type="button"
          class="war-button"
          aria-label={t.skipBattle}
          title={t.skipBattle}
          onClick={showing.end}
        >
          <Icon name="skip" />
        </button>
      </div>
    </div>
  );
}
