import { Arm, Belt, BONE, type Costume, Eyes, GOLD, Line, type Livery, Rod, WOOD } from "./parts";

const TANNED_SKIN = "#e5ab7a";
const BRUSH = "M33 27L21 24Q26 0 52 0q13 0 19 8l-8 9z";
const SPIKES = "M33 29L18 24l11-5-6-11 14 3 2-12 10 9 9-9 2 11 10-2-6 12z";
const LEAF_BLADE = "M79 21q-9-7 0-24 9 17 0 24z";
const BARBED_BLADE = "M79 17l-8 4 8-24 8 24z";

export function spearman({ cloth, trim, isHorde }: Livery): Costume {
  const bronze = isHorde ? "#c58447" : "#e6b04a";
  return {
    boots: WOOD,
    body: (
      <>
        <path d="M40 53Q25 60 18 81l9-2 5 6 10-8z" fill={trim} />
        <path d="M36 74h29l4 10H32z" fill={cloth} />
        <Line d="M42 77l-1 7M51 77v7M60 77l1 7" width={1.5} />
        <path d="M38 53h25l3 20H35z" fill={cloth} />
        <path d="M42 54h19l1 9q-10 7-21 0z" fill={bronze} stroke-width="1.8" />
        <Belt />
        <Rod d="M38 59l-7 7 4 5" colour={TANNED_SKIN} width={5} />
      </>
    ),
    head: (
      <>
        <path d={isHorde ? SPIKES : BRUSH} fill={cloth} />
        <Line d="M31 14l6 6M41 7l4 9M54 5v9" colour={trim} width={1.8} />
        <ellipse cx="54" cy="39" rx="18.5" ry="16.5" fill={TANNED_SKIN} />
        <path
          d="M32 36q0-21 21-21 19 0 21 17l-15-1-2.5 8-3-8-11 2 2 17-7 3-9-2q4-6 3.5-15z"
          fill={bronze}
        />
        <Line d="M38 27q3-6 10-7.5" colour={BONE} width={2.6} />
        <circle cx="37.5" cy="38" r="2.2" fill={isHorde ? trim : GOLD} stroke-width="1.3" />
      </>
    ),
    face: (
      <>
        <Eyes y={39.5} />
        <Line
          d={isHorde ? "M53 50q6 1 10-3M45 33.5l8 2M68 33.5l-7 2" : "M52 48q6 4 11-1"}
          width={1.7}
        />
      </>
    ),
    weapon: (
      <Arm sleeve={TANNED_SKIN} fist={TANNED_SKIN}>
        <g class="war-spear">
          <g transform="rotate(9 79 67)">
            <path d="M80 24l15 4-6 4 6 5-15 1z" fill={cloth} stroke-width="1.8" />
            <Rod d="M79 91V20" colour="#c98a43" width={2.6} />
            <path d={isHorde ? BARBED_BLADE : LEAF_BLADE} fill="#f2f7fc" />
          </g>
        </g>
      </Arm>
    ),
  };
}
