import { Bang, Flame } from "../art/expedition";
import { Box, Egg } from "../art/scenery";
import { Meteor, Star, SURPRISE_ART } from "../art/things";
import type { Scene } from "../timing";
import type { Bump, DinoView } from "../view";
import { signed } from "../wording";
import { At, Motion, offsetOf } from "./drawing";
import { LyingFruit } from "./Landmarks";

interface EffectProps {
  view: DinoView;
  scene: Scene;
}

/** What shows only for a moment during a turn. */
export function Effects({ view, scene }: EffectProps) {
  const { at } = scene;
  return (
    <g key={scene.number}>
      {[...scene.lostBoxes, ...scene.lostFruit].map((cell) => (
        <At key={cell} view={view} cell={cell}>
          <Motion name="burst" at={cell === scene.to ? at.arrival / 2 : at.lava}>
            {scene.lostBoxes.includes(cell) ? <Box /> : <LyingFruit />}
          </Motion>
        </At>
      ))}
      <At view={view} cell={scene.to}>
        <Find scene={scene} />
        <Points points={scene.points} at={at.impact} />
      </At>
      {scene.bump && <Collision view={view} scene={scene} bump={scene.bump} />}
      {scene.caught?.map(({ seat, spent_star }) => (
        <At key={`caught-${seat}`} view={view} cell={view.dinos[seat]?.cell ?? 0}>
          <Motion name={spent_star ? "blast" : "float"} at={at.lava}>
            {spent_star ? <Star /> : <Flame />}
          </Motion>
          <Points points={spent_star ? 0 : -(view.expedition?.points.burn ?? 0)} at={at.lava} />
        </At>
      ))}
      {scene.spent_star && (
        <At view={view} cell={scene.sent_to ?? scene.to}>
          <Motion name="blast" at={at.landing}>
            <Star />
          </Motion>
        </At>
      )}
      {scene.eruptions.map(({ volcano, cell }) => (
        <At key={`bomb-${cell}`} view={view} cell={cell}>
          <Motion name="bomb" at={at.eruption} from={offsetOf(view, volcano, cell)}>
            <Motion name="lob" at={at.eruption}>
              <circle r="19" fill="#ffd23f" stroke="#ff5a1f" stroke-width="11" />
            </Motion>
          </Motion>
        </At>
      ))}
    </g>
  );
}

function Points({ points, at }: { points: number; at: number }) {
  if (points === 0) return null;
  return (
    <Motion name="float" at={at}>
      <text class="dino-points" data-loss={points < 0} y="60">
        {signed(points)}
      </text>
    </Motion>
  );
}

function Collision({ view, scene, bump }: EffectProps & { bump: Bump }) {
  return (
    <>
      <At view={view} cell={bump.from}>
        <Motion name="blast" at={scene.at.impact}>
          <g transform="scale(0.6)">
            <Bang />
          </g>
        </Motion>
      </At>
      <At view={view} cell={bump.to}>
        <Points points={-scene.points} at={scene.at.landing} />
      </At>
    </>
  );
}

/** The egg, the surprise or the lava that the dino came upon. */
function Find({ scene }: { scene: Scene }) {
  const { action, surprise, seat, at } = scene;
  if (surprise === "meteor") {
    return (
      <>
        <Motion name="fall" at={at.arrival}>
          <g transform="scale(1.7)">
            <Meteor />
          </g>
        </Motion>
        <Motion name="blast" at={at.impact}>
          <circle r="55" fill="#fff3b0" stroke="#ff6a1f" stroke-width="14" />
        </Motion>
      </>
    );
  }
  const Art = surprise ? SURPRISE_ART[surprise] : scene.scorched && Flame;
  if (!Art && action !== "capture") return null;
  return (
    <Motion name="float" at={at.arrival}>
      {Art ? <Art /> : <Egg seat={seat} />}
    </Motion>
  );
}
