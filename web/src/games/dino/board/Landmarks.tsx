import { Fruit } from "../art/expedition";
import { Box, Egg, Nest, Volcano } from "../art/scenery";
import { Crater, Fort, Shadow } from "../art/things";
import type { Scene } from "../timing";
import { type DinoView, isOnEgg } from "../view";
import { At, Motion } from "./drawing";

/** Smaller than a box, as it is worth less. */
export function LyingFruit() {
  return (
    <g transform="scale(0.72)">
      <Shadow />
      <Fruit />
    </g>
  );
}

/** What stands still on the island. */
export function Landmarks({ view, scene }: { view: DinoView; scene: Scene | null }) {
  const eruptsAt = (volcano: number) =>
    scene?.eruptions.some((each) => each.volcano === volcano) ? scene.at.eruption : undefined;
  return (
    <>
      {view.craters.map((cell) => (
        <At key={cell} view={view} cell={cell}>
          <Motion name="spread" at={scene?.to === cell ? scene.at.impact : undefined}>
            <Crater />
          </Motion>
        </At>
      ))}
      {view.boxes.map((cell) => (
        <At key={cell} view={view} cell={cell}>
          <Shadow />
          <Box />
        </At>
      ))}
      {view.expedition?.fruit.map((cell) => (
        <At key={cell} view={view} cell={cell}>
          <LyingFruit />
        </At>
      ))}
      {view.dinos.map((dino, seat) => (
        <g key={dino.fort}>
          <At view={view} cell={dino.fort}>
            <Fort seat={seat} />
          </At>
          <At view={view} cell={dino.egg}>
            {!dino.has_egg && !isOnEgg(dino) && <Egg seat={seat} />}
            <Nest />
          </At>
        </g>
      ))}
      {view.trails.map(([volcano = 0]) => (
        <At key={volcano} view={view} cell={volcano}>
          <Motion name="rumble" at={eruptsAt(volcano)}>
            <g transform="translate(0 -6) scale(1.12)">
              <Volcano />
            </g>
          </Motion>
          <g transform="translate(0 -58)">
            <circle class="dino-smoke" r="13" />
            <circle class="dino-smoke" r="10" />
          </g>
        </At>
      ))}
    </>
  );
}
