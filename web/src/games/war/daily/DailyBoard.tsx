import "./muster.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLanguage } from "../../../i18n/language";
import { MuteButton } from "../../../sound/MuteButton";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { BoardProps } from "../../game";
import { Coin } from "../art/badges";
import { Crest } from "../art/Crest";
import { Terrain } from "../art/Terrain";
import { BattleBar } from "../battle/BattleBar";
import { BattleField } from "../battle/BattleField";
import { useShowing } from "../battle/useShowing";
import { Carried } from "../prepare/Carried";
import { Report } from "../report/Report";
import { type Battle, SIDES, type Side, type WarView } from "../view";
import { armyIn, goldFor, notate } from "./army";
import { ChosenCard, MusterZone } from "./MusterField";
import { MusterOrders, MusterShop } from "./MusterShop";
import { useMuster } from "./useMuster";

/** The army of the day: Blue picks any pieces, in sight of Red's, and sends them as one action. */
export function DailyBoard(props: BoardProps<WarView>) {
  const { view } = props.table;
  const { warBoard, warDaily: t } = useLanguage();
  const muster = useMuster(props.table);
  const [showing] = useShowing(props);
  const [lastBattle, setLastBattle] = useState<Battle | null>(null);
  const [isReportOpen, setReportOpen] = useState(false);
  const terrain = useMemo(() => <Terrain columns={view.columns} rows={view.rows} />, []);
  const isSending = props.pending.length > 0;

  useLayoutEffect(() => setLastBattle(view.battle ?? lastBattle), [view.battle]);
  // A round's banner would speak of trophies and income, and here there are none.
  useLayoutEffect(() => {
    if (showing?.act === "result") showing.end();
  }, [showing?.act]);

  function fight() {
    muster.choose(null);
    props.act(0, muster.army.map(notate).join(" "));
  }

  function hint(): string {
    if (muster.isTooMany) return t.tooMany(muster.most);
    return muster.army.length === 0 ? t.begin : t.goOn;
  }

  return (
    <div class="war war-muster">
      <div class="war-muster-costs">
        <Cost side={0} label={t.yours} gold={goldFor(view, muster.army)} />
        <Cost side={1} label={t.theirs} gold={goldFor(view, armyIn(view.players[1].hand))} />
        <MuteButton />
      </div>
      <div class="war-field">
        {terrain}
        <div class="war-cells" style={{ "--columns": view.columns, "--rows": view.rows }}>
          {showing ? (
            <BattleField view={view} showing={showing} />
          ) : (
            <>
              {SIDES.map((side) => (
                <MusterZone key={side} view={view} side={side} muster={muster} />
              ))}
              <ChosenCard view={view} muster={muster} />
              <div class="war-middle">
                <div class="war-herald">
                  <p role="status">{hint()}</p>
                  {lastBattle && (
                    <div class="war-recap">
                      <button type="button" class="war-button" onClick={() => setReportOpen(true)}>
                        <Icon name="chart" />
                        {warBoard.report}
                      </button>
                    </div>
                  )}
                </div>
              </div>
            </>
          )}
        </div>
      </div>
      <MusterShop view={view} muster={muster} isClosed={showing !== null} />
      {showing ? (
        <BattleBar showing={showing} />
      ) : (
        <MusterOrders muster={muster} isSending={isSending} onFight={fight} />
      )}
      <Carried />
      {lastBattle && isReportOpen && (
        <Dialog title={warBoard.lastBattle} onClose={() => setReportOpen(false)}>
          <Report battle={lastBattle} />
        </Dialog>
      )}
    </div>
  );
}

function Cost({ side, label, gold }: { side: Side; label: string; gold: number }) {
  return (
    <p data-side={side}>
      <Crest seat={side} />
      <span>{label}</span>
      <Coin />
      <b key={gold}>{gold}</b>
      <span class="visually-hidden">{useLanguage().warBoard.gold}</span>
    </p>
  );
}
