import { useLanguage } from "../../../i18n/language";
import { Icon } from "../../../ui/Icon";
import { RoundResult } from "../battle/RoundResult";
import type { Seat } from "../controls/useSeats";
import { HardestHitters } from "../report/Report";
import { type Battle, type BySide, countUnplaced, type WarView } from "../view";
import { AttributeCards } from "./AttributeCard";
import { nextStep } from "./next-step";
import { Zone } from "./Zone";

interface PreparationFieldProps {
  view: WarView;
  seats: BySide<Seat>;
  /** Whether to show the round and the hint. */
  hasHerald: boolean;
  onReplay(): void;
  onReport(): void;
}

/** The two zones, and between them the round, the last result, a hint and the attribute cards. */
export function PreparationField(props: PreparationFieldProps) {
  const { view, seats, hasHerald, onReplay, onReport } = props;
  const t = useLanguage().warBoard;
  return (
    <>
      {seats.map((seat) => (
        <Zone key={seat.side} view={view} seat={seat} />
      ))}
      <AttributeCards view={view} seats={seats} />
      <div class="war-middle">
        {hasHerald && (
          <div class="war-herald">
            <h2>{t.round(view.round, view.last_round)}</h2>
            <p>{t.hints[nextStep(view, seats)]}</p>
          </div>
        )}
        {view.battle && (
          <div class="war-herald">
            <RoundResult battle={view.battle} />
            {view.reroll ? (
              <Recap battle={view.battle} onReport={onReport} onReplay={onReplay} />
            ) : (
              <button type="button" class="war-button" onClick={onReplay}>
                <Icon name="again" />
                {t.lastBattle}
              </button>
            )}
          </div>
        )}
      </div>
      {seats.map(({ side, refused, isWarned, hand }) => (
        <p key={side} class="war-refusal" data-side={side} role="alert">
          {refused ? t.refusals[refused] : isWarned && t.leftInHand(countUnplaced(hand))}
        </p>
      ))}
    </>
  );
}

function Recap(props: { battle: Battle; onReport(): void; onReplay(): void }) {
  const t = useLanguage().warBoard;
  return (
    <>
      <HardestHitters battle={props.battle} />
      <div class="war-recap">
        <button type="button" class="war-button" onClick={props.onReport}>
          <Icon name="chart" />
          {t.report}
        </button>
        <button type="button" class="war-button" aria-label={t.lastBattle} onClick={props.onReplay}>
          <Icon name="again" />
          <span>{t.lastBattle}</span>
        </button>
      </div>
    </>
  );
}
