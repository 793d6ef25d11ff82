import { Part } from "../../parts/part";
import { defineGame, type Game } from "../game";
import { Coin, Trophy } from "./art/badges";
import { Likeness } from "./art/Character";
import { Terrain } from "./art/Terrain";
import { Board } from "./Board";
import { freshBattle } from "./battle/useShowing";
import { cover } from "./cover";
import { DailyBoard } from "./daily/DailyBoard";
import { logLabels } from "./log-labels";
import { SetupMenu } from "./menu/Menu";
import type { WarView } from "./view";
import type { Edition } from "./war-rules";

function rulesOf(edition: Edition): Game["rules"] {
  return new Part("war-rules", async () => {
    const { ruleBookWith } = await import("./war-rules");
    return { book: ruleBookWith({ Terrain, Likeness, Coin, Trophy }, edition) };
  });
}

export const game: Game = defineGame<WarView>({
  ...cover,
  rules: rulesOf("classic"),
  variant: ({ options }) => (options.figures === "legends" ? legends : game),
  Board: (props) => <Board {...props} game={game} />,
  DailyBoard,
  stage: "full",
  SetupExtra: SetupMenu,
  hold: (step) => (freshBattle(step) ? "until-settled" : 0),
  interlude: ({ view }, language) => language.warBoard.battleRages(view.battle?.round ?? 0),
  outOfTime: (name, language) => language.warBoard.outOfTime(name),
  logLabels,
  score: (view, seat) => view.players[seat]?.trophies ?? 0,
});

const legends: Game = { ...game, rules: rulesOf("legends") };
