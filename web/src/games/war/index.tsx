import { defineGame, type Game } from "../game";
import { Crest } from "./art/badges";
import { Picture } from "./art/Picture";
import { Board } from "./Board";
import { freshBattle } from "./battle/useShowing";
import { logLabels } from "./log-labels";
import { SetupMenu } from "./menu/Menu";
import type { WarView } from "./view";

export const war: Game = defineGame<WarView>({
  id: "war",
  order: 5,
  strings: (language) => language.war,
  Picture,
  SideIcon: Crest,
  Board: (props) => <Board {...props} game={war} />,
  stage: "full",
  SetupExtra: SetupMenu,
  hold: (step) => (freshBattle(step) ? "until-settled" : 0),
  interlude: ({ view }, language) => language.warBoard.battleRages(view.battle?.round ?? 0),
  logLabels,
  score: (view, seat) => view.players[seat]?.trophies ?? 0,
});
