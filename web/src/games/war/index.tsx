import { defineGame, type Game } from "../game";
import { Crest } from "./art/badges";
import { Picture } from "./art/Picture";
import { Board } from "./Board";
import { freshBattle } from "./battle/useShowing";
import { description } from "./description";
import { SetupMenu } from "./menu/Menu";
import { strings } from "./strings";
import type { WarView } from "./view";

export const war: Game = defineGame<WarView>({
  id: "war",
  order: 5,
  strings: description,
  Picture,
  SideIcon: Crest,
  Board: (props) => <Board {...props} game={war} />,
  stage: "full",
  SetupExtra: SetupMenu,
  hold: (step) => (freshBattle(step) ? "until-settled" : 0),
  interlude: ({ view }, language) => strings[language].battleRages(view.battle?.round ?? 0),
  moveLabel(action, language) {
    const { commands, withdraw } = strings[language];
    const labels: Record<string, string> = { ...commands, withdraw };
    return labels[action.split(" ")[0] ?? ""] ?? action;
  },
  score: (view, seat) => view.players[seat]?.trophies ?? 0,
});
