// What only an expedition has. Each thing fills about 100 units around the origin.
import "./art.css";
import "./expedition.css";

// biome-ignore format: a row of the bunch reads as a line
const BERRIES = [
  [0, 27],
  [-13, 8], [13, 8],
  [-24, -12], [24, -12], [0, -12],
];

/** Purple, which no dino, egg, box or lava is. */
export function Fruit() {
  return (
    <g class="dino-ink">
      <path d="M0-22q-2-12-9-19" fill="none" stroke-width="5" />
      <path d="M-1-28Q8-48 32-40 24-20-1-28z" fill="#3fb457" />
      {BERRIES.map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <circle r="15" fill="#a94be0" />
          <path d="M-7-3q1-5 6-5" stroke="#f1d6ff" stroke-width="4" fill="none" />
        </g>
      ))}
    </g>
  );
}

export function Flame() {
  return (
    <g class="dino-ink">
      <path
        d="M0 44C-24 44-37 28-35 8-34-4-27-12-24-24l9 11C-15-28-6-40 6-47 4-30 18-24 21-12l8-9C46 12 32 44 0 44z"
        fill="#ff5a1f"
      />
      <path
        d="M0 39C-20 39-22 20-11 8l5 6Q-4 0 4-7C8 8 20 14 18 26 16 35 9 39 0 39z"
        fill="#ffd23f"
        stroke="none"
      />
    </g>
  );
}

/** The flash of one dino hitting another. */
export function Bang() {
  return (
    <g class="dino-ink">
      <path
        d="M0-47l10 22 22-11-6 23 22 8-21 12 12 22-24-4-6 23-14-19-20 14 2-24-25-4 19-16-14-21 25 3z"
        fill="#fff"
      />
      <path
        d="M0-24l6 16 17 3-12 11 3 17-15-9-15 7 4-16-11-13 17-1z"
        fill="#2f9be8"
        stroke="none"
      />
    </g>
  );
}

const FISSURES =
  "M0 0l-13-17-12-1-11-16M0 0l15-14 2-11 17-10M0 0l20 9 6 14 11 10M0 0l-9 19-14 4-9 14M0 0l-24 2-16-3M0 0l4 24-2 16";

/** Ground that glows more as its lava comes nearer. */
export function CrackedGround({ rounds }: { rounds: number }) {
  const heat = ["now", "soon"][rounds - 1] ?? "later";
  return (
    <g class="dino-crack" data-heat={heat}>
      <rect x="-44" y="-44" width="88" height="88" rx="22" />
      <path d={FISSURES} />
      <path d={FISSURES} />
    </g>
  );
}

/** The rounds that a crack has left. */
export function Countdown({ rounds }: { rounds: number }) {
  return (
    <g class="dino-countdown" data-now={rounds === 1}>
      <circle r="27" />
      <text y="17">{rounds}</text>
    </g>
  );
}
