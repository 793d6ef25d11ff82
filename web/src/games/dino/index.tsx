import { defineGame, type Game } from "../game";
import { Portrait } from "./art/dinos";
import { Picture } from "./art/Picture";
import { NameForm } from "./NameForm";
import { Screen } from "./Screen";
import { sceneOf } from "./timing";
import type { DinoView } from "./view";
import { narration } from "./wording";

export const dino: Game = defineGame<DinoView>({
  id: "dino",
  order: 4,
  strings: (language) => language.dino,
  Picture,
  SideIcon: Portrait,
  Board: Screen,
  stage: "full",
  SetupForm: NameForm,
  hold: (step) => sceneOf(step)?.at.end ?? 0,
  moveLabel(action, language) {
    const labels: Record<string, string> = language.dino.actions;
    return labels[action] ?? action;
  },
  narrate: (step, language) => narration(dino, step, language),
});
