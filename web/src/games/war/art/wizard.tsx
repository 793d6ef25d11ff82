import { Arm, type Costume, Eyes, GOLD, Line, type Livery, Rod, SKIN, WOOD } from "./parts";

const TALL_HAT = "M36 26Q44 12 47 0q14 8 22 25z";
const CROOKED_HAT = "M36 26l5-14-18 1L47 1q15 6 22 24z";
const STAR = "M52 10l2 4 4 .5-3 3 1 4-4-2-4 2 1-4-3-3 4-.5z";
const BOLT = "M52 7l-5 9h5l-1 7 8-11h-5l1-5z";
const ROUND_BEARD = "M38 41q7 7 18 5 9 1 15-5 3 22-14 32-21-9-19-32z";
const FORKED_BEARD = "M38 41q7 7 18 5 9 1 15-5 3 16-4 30l-10-10-9 11q-11-14-10-31z";

export function wizard({ cloth, trim, isHorde }: Livery): Costume {
  const beard = isHorde ? "#5d5566" : "#f7f5f0";
  const glow = isHorde ? "#ffa23e" : "#8ceaff";
  return {
    boots: "#5b3a22",
    body: (
      <>
        <path d="M39 51h24l9 35q-22 5-44 0z" fill={cloth} />
        <Line d="M32 82q18 4 36 0" colour={GOLD} width={3} />
        <Rod d="M38 60l-7 11" colour={trim} width={7} />
      </>
    ),
    head: (
      <>
        <path d="M36 29q-8 12-4 24l12-4z" fill={beard} />
        <ellipse cx="54" cy="38" rx="18" ry="16" fill={SKIN} />
        <path d={isHorde ? FORKED_BEARD : ROUND_BEARD} fill={beard} />
        <path d={isHorde ? CROOKED_HAT : TALL_HAT} fill={cloth} />
        <path d={isHorde ? BOLT : STAR} fill={GOLD} stroke="none" />
        <path d="M22 31q29-16 59-4-29 0-59 4z" fill={trim} />
      </>
    ),
    face: (
      <>
        <Eyes y={37.5} />
        <Line d="M44 32l8 0M60 32l8 0" colour={beard} width={3} />
        <ellipse cx="57" cy="44" rx="4" ry="3.2" fill="#ee9f86" stroke-width="1.4" />
        <Line d="M53 51q4 3 8 0" width={1.7} />
      </>
    ),
    weapon: (
      <Arm sleeve={trim} fist={SKIN}>
        <Rod d="M77 89l8-50" colour={WOOD} width={3} />
        <circle class="war-charge" cx="86" cy="33" r="12" fill={`${glow}77`} stroke="none" />
        <path
          d={isHorde ? "M87 22l7 11-8 10-7-11z" : "M79 33a7 7 0 1 0 14 0 7 7 0 1 0-14 0z"}
          fill={glow}
        />
        <circle cx="84.5" cy="31" r="2" fill="#fff" stroke="none" />
      </Arm>
    ),
  };
}
