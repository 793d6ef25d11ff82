import "./layout.css";
import "./field.css";
import { useMemo, useState } from "preact/hooks";
import { useLanguage } from "../../i18n/language";
import { MuteButton } from "../../sound/MuteButton";
import type { BoardProps, Game } from "../game";
import { Terrain } from "./art/Terrain";
import { BattleBar } from "./battle/BattleBar";
import { BattleField } from "./battle/BattleField";
import { holdingsAt } from "./battle/timeline";
import { type Showing, useShowing } from "./battle/useShowing";
import { Commentary } from "./Commentary";
import { useSeats } from "./controls/useSeats";
import { EndScreen } from "./menu/EndScreen";
import { Menu } from "./menu/Menu";
import { AttributeCards } from "./prepare/AttributeCard";
import { Camp } from "./prepare/Camp";
import { Carried } from "./prepare/Carried";
import { PreparationField } from "./prepare/PreparationField";
import { Purse } from "./prepare/Purse";
import { Shop } from "./prepare/Shop";
import { ReportDialog } from "./report/Report";
import { type Holdings, SIDES, type Side, type WarView } from "./view";

export function Board(props: BoardProps<WarView> & { game: Game }) {
  const { table, names, game, isLesson } = props;
  const { view } = table;
  const t = useLanguage().warBoard;
  const [showing, replay] = useShowing(props);
  const seats = useSeats(props, showing !== null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  // By its round, so that the report makes way for the next battle.
  const [reported, setReported] = useState<number>();
  const terrain = useMemo(() => <Terrain columns={view.columns} rows={view.rows} />, []);
  const isOver = table.status === "over";
  const openMenu = () => setMenuOpen(true);
  const openReport = () => setReported(view.battle?.round);

  function field() {
    if (showing) return <BattleField key={showing.battle.round} view={view} showing={showing} />;
    if (isOver) {
      return (
        <>
          <EndScreen table={table} onReplay={replay} onReport={openReport} onMenu={openMenu} />
          <AttributeCards view={view} seats={seats} />
        </>
      );
    }
    return (
      <PreparationField
        view={view}
        seats={seats}
        hasHerald={!props.isCoached}
        onReplay={replay}
        onReport={openReport}
      />
    );
  }

  return (
    <div
      class="war"
      data-phase={showing ? "battle" : "preparation"}
      data-legends={view.reroll !== null}
      data-two-stalls={view.reroll !== null && seats.every((seat) => seat.isMine)}
    >
      {SIDES.map((side) => (
        <Purse
          key={side}
          side={side}
          name={names[side] ?? ""}
          player={table.seats[side]}
          clock={props.clockOf(side)}
          presence={props.presenceOf(side)}
          holdings={holdingsOf(view, side, showing)}
          trophiesToWin={view.trophies_to_win}
        />
      ))}
      <div class="war-top">
        {showing ? <BattleBar showing={showing} /> : <Shop view={view} seats={seats} />}
      </div>
      {seats.map((seat) => (
        <Camp
          key={seat.side}
          view={view}
          seat={showing ? { ...seat, hand: showing.battle.players[seat.side].hand } : seat}
          isResting={showing !== null || isOver}
        />
      ))}
      <div class="war-field">
        {terrain}
        <div class="war-cells" style={{ "--columns": view.columns, "--rows": view.rows }}>
          {field()}
        </div>
      </div>
      <div class="war-tools">
        {!isLesson && (
          <button
            type="button"
            class="button quiet"
            aria-label={t.menu}
            title={t.menu}
            onClick={openMenu}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4 6h16M4 12h16M4 18h16" />
            </svg>
          </button>
        )}
        <MuteButton />
      </div>
      <Carried />
      <Commentary table={table} seats={seats} showing={showing} />
      {view.battle && view.battle.round === reported && (
        <ReportDialog battle={view.battle} onClose={() => setReported(undefined)} />
      )}
      {isMenuOpen && (
        <Menu game={game} isOver={isOver} onExit={props.exit} onClose={() => setMenuOpen(false)} />
      )}
    </div>
  );
}

/** The view already holds a battle's spoils, so while it plays they come from its timeline. */
function holdingsOf(view: WarView, side: Side, showing: Showing | null): Holdings {
  if (!showing || showing.act === "result") return view.players[side];
  return holdingsAt(showing.battle, side, showing.lastFall);
}
