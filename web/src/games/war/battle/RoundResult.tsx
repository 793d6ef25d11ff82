import { useLanguage } from "../../../i18n/language";
import { Coin, Trophy } from "../art/badges";
import { Crest } from "../art/Crest";
import { type Battle, SIDES } from "../view";

/** Who took a round, and what each side earned in it. */
export function RoundResult({ battle }: { battle: Battle }) {
  const t = useLanguage().warBoard;
  return (
    <div class="war-result">
      <strong>{t.roundResult(battle.round, battle.winner)}</strong>
      {battle.timed_out && <small>{t.timedOut}</small>}
      <div class="war-earnings">
        {SIDES.map((side) => (
          <span key={side}>
            <Crest seat={side} />
            <span class="visually-hidden">{t.sides[side]}</span>+
            {battle.players[side].bounty + battle.players[side].income}
            <Coin />
            {battle.winner === side && <Trophy />}
          </span>
        ))}
      </div>
    </div>
  );
}
