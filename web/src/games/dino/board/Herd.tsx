import { DinoFigure } from "../art/dinos";
import { coloursOf } from "../art/palette";
import { Egg, Nest } from "../art/scenery";
import { Bones, Star } from "../art/things";
import type { Scene } from "../timing";
import { columnOf, type Dino, type DinoView, goalOf, isOnEgg } from "../view";
import { At, Motion, offsetOf } from "./drawing";

interface HerdProps {
  view: DinoView;
  scene: Scene | null;
  mover: number | undefined;
}

/** The four dinos: the dead at the back, then lower rows in front of higher ones. */
export function Herd({ view, scene, mover }: HerdProps) {
  const depth = (dino: Dino) => (dino.death ? -1 : dino.cell);
  const herd = view.dinos
    .map((dino, seat) => ({ dino, seat }))
    .sort((one, other) => depth(one.dino) - depth(other.dino));
  return (
    <>
      {herd.map(({ dino, seat }) => (
        <At key={seat} view={view} cell={dino.cell}>
          <Piece view={view} scene={scene} dino={dino} seat={seat} isMover={seat === mover} />
        </At>
      ))}
    </>
  );
}

interface PieceProps {
  view: DinoView;
  scene: Scene | null;
  dino: Dino;
  seat: number;
  isMover: boolean;
}

function Piece({ view, scene, dino, seat, isMover }: PieceProps) {
  const turn = scene?.seat === seat ? scene : undefined;
  const diesAt = deathTime(scene, seat);
  const facesLeft = columnOf(view, goalOf(dino)) < columnOf(view, dino.cell);
  const thrown = throwOf(scene, seat);
  const thrownAt = thrown?.at;
  const scorchedAt = scorchTime(scene, seat);
  const hopsAt = turn && 0;
  const isInScene = turn || thrown || scorchedAt !== undefined;

  return (
    <g key={isInScene ? scene?.number : undefined} data-dino={seat} data-cell={dino.cell}>
      {dino.death && (
        <Motion name="spread" at={diesAt && diesAt + 400}>
          <Bones />
        </Motion>
      )}
      {(!dino.death || diesAt !== undefined) && (
        <Motion name="sink" at={diesAt}>
          {isOnEgg(dino) && <Perch seat={seat} />}
          <Motion
            name="flight"
            at={thrownAt}
            from={thrown && offsetOf(view, thrown.from, dino.cell)}
          >
            <Motion at={hopsAt} {...strideOf(view, turn)}>
              {!isOnEgg(dino) && (
                <ellipse class="dino-base" cy="36" rx="46" ry="15" fill={coloursOf(seat).shade} />
              )}
              <Motion name={turn?.action === "wait" ? "shuffle" : "hop"} at={hopsAt}>
                <Motion name="tumble" at={thrownAt}>
                  <Motion name="scorch" at={scorchedAt}>
                    <g class={isMover ? "dino-eager" : undefined}>
                      <Pose dino={dino} seat={seat} facesLeft={facesLeft} />
                    </g>
                  </Motion>
                </Motion>
              </Motion>
            </Motion>
          </Motion>
        </Motion>
      )}
    </g>
  );
}

/** A step from the cell before, or a lunge at a rival. */
function strideOf(view: DinoView, turn: Scene | undefined) {
  if (!turn?.bump) return { name: "step", from: turn && offsetOf(view, turn.from, turn.to) };
  const { x, y } = offsetOf(view, turn.bump.from, turn.from);
  return { name: "lunge", from: { x: x / 2, y: y / 2 } };
}

/** When and from where a meteor or a rival throws the dino, if one does in this scene. */
function throwOf(scene: Scene | null, seat: number): { at: number; from: number } | undefined {
  if (scene?.bump?.seat === seat) return { at: scene.at.impact, from: scene.bump.from };
  const isStruck = scene?.seat === seat && scene.surprise === "meteor";
  return isStruck ? { at: scene.at.impact, from: scene.to } : undefined;
}

/** When lava burns the dino and leaves it alive, if it does in this scene. */
function scorchTime(scene: Scene | null, seat: number): number | undefined {
  if (scene?.caught?.some((each) => each.seat === seat)) return scene.at.lava;
  return scene?.seat === seat && scene.scorched ? scene.at.landing : undefined;
}

/** When the dino dies, if it does in this scene. */
function deathTime(scene: Scene | null, seat: number): number | undefined {
  if (scene?.trapped.includes(seat)) return scene.at.trap;
  return scene?.seat === seat && scene.burned ? scene.at.landing : undefined;
}

function Perch({ seat }: { seat: number }) {
  return (
    <g data-perch={seat}>
      <Egg seat={seat} />
      <Nest />
    </g>
  );
}

function Pose({ dino, seat, facesLeft }: { dino: Dino; seat: number; facesLeft: boolean }) {
  const isPerched = isOnEgg(dino);
  const placement = isPerched ? "translate(0 -66) scale(0.95)" : "translate(0 -11) scale(1.18)";
  const mood = isPerched || dino.home ? "happy" : "calm";
  return (
    <g transform={`${placement} scale(${facesLeft ? -1 : 1} 1)`}>
      <DinoFigure seat={seat} mood={mood} />
      {dino.has_egg && (
        <g transform="translate(32 29) rotate(12) scale(0.45)">
          <Egg seat={seat} />
        </g>
      )}
      {dino.has_star && (
        <g transform="translate(-36 -36) rotate(-12) scale(0.42)">
          <Star />
        </g>
      )}
    </g>
  );
}
