const CELL = 100;
/** The wall's thickness; `--wall` in field.css leaves the same room around the cells. */
const WALL = 25;

const TUFT = "M-11 5l-4-12 8 7 4-14 5 13 9-8-3 14z";
const PETALS = "M0-6h.1M6-2h.1M4 5h.1M-4 5h.1M-6-2h.1";

/** The same scatter on every visit: a number from 0 to 1 for each pair of arguments. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 127.1 + salt * 311.7) * 43758.5453) % 1;
}

/** A walled meadow with a trodden middle. It is decoration: nothing on it blocks a piece. */
export function Terrain({ columns, rows }: { columns: number; rows: number }) {
  const width = columns * CELL;
  const height = rows * CELL;
  const cells = Array.from({ length: columns * rows }, (_, index) => ({
    index,
    x: index % columns,
    y: Math.floor(index / columns),
  }));
  const mown = cells
    .filter(({ x, y }) => (x + y) % 2 === 0)
    .map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`);
  const wall = { x: -WALL / 2, y: -WALL / 2, width: width + WALL, height: height + WALL, rx: 10 };

  return (
    <svg
      class="war-terrain"
      viewBox={`${-WALL} ${-WALL} ${width + 2 * WALL} ${height + 2 * WALL}`}
      aria-hidden="true"
    >
      <rect width={width} height={height} fill="var(--grass)" />
      <g transform={`translate(${width / 2} 0) scale(1 ${height / 1000})`}>
        <path
          d="M-70 -40V0Q-130 110-85 220T-140 420-130 610-80 800-75 1000v40H80v-40Q130 890 85 780T145 570 125 380 90 200 65 0v-40z"
          fill="var(--earth)"
          stroke="var(--earth-edge)"
          stroke-width="26"
        />
      </g>
      <path d={mown.join("")} fill="var(--mown)" />
      {cells.map(({ index, x, y }) => (
        <g
          key={index}
          transform={`translate(${(x + 0.15 + 0.7 * scatter(index, 1)) * CELL} ${(y + 0.15 + 0.7 * scatter(index, 2)) * CELL})`}
        >
          <Growth chance={scatter(index, 3)} isTrodden={Math.abs(x + 0.5 - columns / 2) < 1} />
        </g>
      ))}
      <rect width={width} height={height} fill="none" stroke="#0003" stroke-width="16" />
      <g fill="none">
        <rect {...wall} stroke="var(--mortar)" stroke-width={WALL} />
        <rect {...wall} stroke="var(--stone)" stroke-width={WALL - 8} stroke-dasharray="46 5" />
      </g>
    </svg>
  );
}

function Growth({ chance, isTrodden }: { chance: number; isTrodden: boolean }) {
  if (chance > 0.62) return null;
  if (isTrodden) return <path d="M-9 4q1-9 9-8t7 8zM11 9q3-7 8 0z" fill="var(--pebble)" />;
  if (chance > 0.16) return <path d={TUFT} fill="var(--tuft)" />;
  return (
    <>
      <path d={PETALS} stroke="var(--petal)" stroke-width="7" stroke-linecap="round" />
      <circle r="3.5" fill="#eeb02c" />
    </>
  );
}
