import type { ComponentChildren } from "preact";
import type { Scene } from "../timing";
import type { DinoView } from "../view";
import { At, CELL, Motion, type Offset, offsetOf } from "./drawing";

interface Pool {
  cell: number;
  /** A path to its own centre and to the older lava that it merges with. */
  channels: string;
  /** A path to the cell before it on its trail, when that touches it. */
  stream: string;
}

function touches({ x, y }: Offset): boolean {
  return Math.abs(x) <= CELL && Math.abs(y) <= CELL;
}

function linesTo(offsets: Offset[]): string {
  return offsets.map(({ x, y }) => `M0 0L${x} ${y}`).join("");
}

function poolsOf(view: DinoView): Pool[] {
  const lava = view.trails.flatMap((trail) =>
    trail.slice(1).map((cell, age) => ({ cell, age, before: trail[age] ?? cell })),
  );
  return lava.map(({ cell, age, before }) => {
    const around = lava
      .filter((other) => other.age <= age)
      .map((other) => offsetOf(view, other.cell, cell))
      .filter(touches);
    const isLava = (x: number, y: number) => around.some((near) => near.x === x && near.y === y);
    // Across a corner it merges only inside a full square of four, or it would cover safe ground.
    const merging = around.filter(({ x, y }) => isLava(x, 0) && isLava(0, y));
    const source = [offsetOf(view, before, cell)].filter(touches);
    return { cell, channels: linesTo(merging), stream: linesTo(source) };
  });
}

/** Drawn a layer at a time, so that neighbouring cells run together into one flow. */
export function Lava({ view, scene }: { view: DinoView; scene: Scene | null }) {
  const pools = poolsOf(view);
  const spreadsAt = (cell: number) =>
    scene?.eruptions.some((eruption) => eruption.cell === cell) ? scene.at.lava : undefined;
  const layer = (name: string, draw: (pool: Pool) => ComponentChildren) => (
    <g class={`dino-lava-${name}`}>
      {pools.map((pool) => (
        <At key={pool.cell} view={view} cell={pool.cell}>
          <Motion name="spread" at={spreadsAt(pool.cell)}>
            {draw(pool)}
          </Motion>
        </At>
      ))}
    </g>
  );

  return (
    <>
      <radialGradient id="dino-glow">
        <stop offset="0.4" stop-color="#ff7a1a" stop-opacity="0.6" />
        <stop offset="1" stop-color="#ff7a1a" stop-opacity="0" />
      </radialGradient>
      {layer("glow", () => (
        <circle r="92" fill="url(#dino-glow)" />
      ))}
      {layer("crust", (pool) => (
        <Flow pool={pool} width={96} />
      ))}
      {layer("body", (pool) => (
        <Flow pool={pool} width={82} />
      ))}
      {layer("core", (pool) => (
        <path d={pool.channels} />
      ))}
      {layer("bubbles", ({ cell }) => (
        <g transform={`rotate(${cell * 67})`}>
          <circle cx="9" cy="-7" r="10" />
          <circle cx="-13" cy="10" r="5.5" />
          <circle cx="16" cy="23" r="3.5" />
        </g>
      ))}
    </>
  );
}

function Flow({ pool, width }: { pool: Pool; width: number }) {
  return (
    <>
      <rect
        x={-width / 2}
        y={-width / 2}
        width={width}
        height={width}
        rx={width / 3}
        stroke="none"
      />
      <path d={pool.channels} stroke-width={width - 8} />
      <path d={pool.stream} stroke-width={width - 60} />
    </>
  );
}
