import { Part } from "../../parts/part";
import { defineGame, type Game } from "../game";
import { artwork } from "./artwork";
import { cover } from "./cover";
import { NameForm } from "./NameForm";
import { Screen } from "./Screen";
import { sceneOf } from "./timing";
import type { DinoView } from "./view";
import { narration } from "./wording";

const classic: Game<DinoView> = {
  ...cover,
  rules: new Part("dino-rules", async () => {
    const { ruleBookWith } = await import("./dino-rules");
    return { book: ruleBookWith(artwork) };
  }),
  Board: Screen,
  stage: "full",
  SetupForm: NameForm,
  resignWarning: (language) => language.dinoBoard.resignWarning,
  outOfTime: (name, language) => language.dinoBoard.outOfTime(name),
  hold: (step) => sceneOf(step)?.at.end ?? 0,
  moveLabel(action, language) {
    const labels: Record<string, string> = language.dinoBoard.actions;
    return labels[action] ?? action;
  },
  narrate: (step, language) => narration(game, step, language),
};

const expedition = defineGame<DinoView>({
  ...classic,
  rules: new Part("dino-rules", async () => {
    const { expeditionBookWith } = await import("./dino-rules");
    return { book: expeditionBookWith(artwork) };
  }),
});

export const game: Game = defineGame<DinoView>({
  ...classic,
  variant: ({ options }) => (options.map === "expedition" ? expedition : game),
});
