const SIDE = 60;
const COLUMNS = 6;

const MOTIFS = {
  quarter: "M-30 30V-30A60 60 0 0 1 30 30z",
  disc: "M-19 0a19 19 0 1 0 38 0 19 19 0 1 0-38 0",
  ring: "M-20 0a20 20 0 1 0 40 0 20 20 0 1 0-40 0M-10 0a10 10 0 1 1 20 0 10 10 0 1 1-20 0",
  cross: "M-19-11l8-8L0-8l11-11 8 8L8 0l11 11-8 8L0 8l-11 11-8-8L-8 0z",
  spark: "M0-30A30 30 0 0 0 30 0 30 30 0 0 0 0 30 30 30 0 0 0-30 0 30 30 0 0 0 0-30",
};

type Tile = [motif: keyof typeof MOTIFS, ground: string, figure: string, quarterTurns?: number];

const TILES: (Tile | null)[] = [
  null,
  ["quarter", "page", "gold", 3],
  ["cross", "clay", "cream"],
  ["quarter", "cream", "cobalt", 3],
  ["quarter", "gold", "cobalt"],
  ["disc", "page", "leaf"],
  ["disc", "page", "clay"],
  ["spark", "cobalt", "cream"],
  ["ring", "cream", "leaf"],
  ["quarter", "gold", "cobalt", 2],
  ["spark", "cream", "clay"],
  ["quarter", "page", "clay"],
  null,
  ["quarter", "page", "leaf", 2],
  ["disc", "gold", "clay"],
  ["cross", "leaf", "cream"],
  ["ring", "clay", "cream"],
  ["quarter", "page", "gold", 1],
];

/** A decorative panel of azulejos made of game pieces. */
export function Tiles() {
  return (
    <svg
      class="tiles"
      viewBox={`0 0 ${COLUMNS * SIDE} ${(TILES.length / COLUMNS) * SIDE}`}
      aria-hidden="true"
    >
      {TILES.map((tile, index) => tile && drawTile(tile, index))}
    </svg>
  );
}

function drawTile([motif, ground, figure, quarterTurns = 0]: Tile, index: number) {
  const x = ((index % COLUMNS) + 0.5) * SIDE;
  const y = (Math.floor(index / COLUMNS) + 0.5) * SIDE;
  return (
    <g key={index} transform={`translate(${x} ${y}) rotate(${quarterTurns * 90}) scale(0.97)`}>
      <rect x="-30" y="-30" width={SIDE} height={SIDE} fill={`var(--${ground})`} />
      <path d={MOTIFS[motif]} fill={`var(--${figure})`} />
    </g>
  );
}
