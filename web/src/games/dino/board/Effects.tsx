import { Box, Egg } from "../art/scenery";
import { Meteor, Star, SURPRISE_ART } from "../art/things";
import type { Scene } from "../timing";
import type { DinoView } from "../view";
import { signed } from "../wording";
import { At, Motion, offsetOf } from "./drawing";

interface EffectProps {
  view: DinoView;
  scene: Scene;
}

/** What shows only for a moment during a turn. */
export function Effects({ view, scene }: EffectProps) {
  const { at } = scene;
  return (
    <g key={scene.number}>
      {scene.lostBoxes.map((cell) => (
        <At key={cell} view={view} cell={cell}>
          <Motion name="burst" at={cell === scene.to ? at.arrival / 2 : at.lava}>
            <Box />
          </Motion>
        </At>
      ))}
      <At view={view} cell={scene.to}>
        <Find scene={scene} />
        {scene.points !== 0 && (
          <Motion name="float" at={at.impact}>
            <text class="dino-points" data-loss={scene.points < 0} y="60">
              {signed(scene.points)}
            </text>
          </Motion>
        )}
      </At>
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

/** The egg or the surprise that the dino came upon. */
function Find({ scene: { action, surprise, seat, at } }: { scene: Scene }) {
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
  if (!surprise && action !== "capture") return null;
  const Art = surprise && SURPRISE_ART[surprise];
  return (
    <Motion name="float" at={at.arrival}>
      {Art ? <Art /> : <Egg seat={seat} />}
    </Motion>
  );
}
