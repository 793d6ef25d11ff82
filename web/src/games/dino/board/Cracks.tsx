import { Countdown, CrackedGround } from "../art/expedition";
import type { Scene } from "../timing";
import { cracksOf, type DinoView, roundsToLava } from "../view";
import { At, Motion } from "./drawing";

interface CracksProps {
  view: DinoView;
  scene: Scene | null;
}

function shownCracks({ view, scene }: CracksProps) {
  return cracksOf(view).map(({ cell }) => ({
    cell,
    rounds: roundsToLava(view, cell) ?? 0,
    opensAt: scene?.newCracks.includes(cell) ? scene.at.trap : undefined,
  }));
}

/** Where lava goes next. A crack that this turn fills stays until the lava covers it. */
export function Cracks({ view, scene }: CracksProps) {
  return (
    <>
      {view.expedition &&
        scene?.eruptions.map(({ cell }) => (
          <At key={`filled-${cell}`} view={view} cell={cell}>
            <Motion name="burst" at={scene.at.lava}>
              <CrackedGround rounds={1} />
            </Motion>
          </At>
        ))}
      {shownCracks({ view, scene }).map(({ cell, rounds, opensAt }) => (
        <At key={cell} view={view} cell={cell}>
          <Motion name="spread" at={opensAt}>
            <CrackedGround rounds={rounds} />
          </Motion>
        </At>
      ))}
    </>
  );
}

/** Drawn over everything else, and in a corner of the cell where something stands on the crack. */
export function Countdowns({ view, scene }: CracksProps) {
  const fruit = view.expedition?.fruit ?? [];
  const taken = [...view.dinos.map(({ cell }) => cell), ...view.boxes, ...fruit];
  return (
    <>
      {shownCracks({ view, scene }).map(({ cell, rounds, opensAt }) => (
        <At key={cell} view={view} cell={cell}>
          <g
            data-crack={cell}
            transform={taken.includes(cell) ? "translate(-28 28) scale(0.9)" : undefined}
          >
            <Motion name="spread" at={opensAt}>
              <Countdown rounds={rounds} />
            </Motion>
          </g>
        </At>
      ))}
    </>
  );
}
