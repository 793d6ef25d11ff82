import { BONE, type Costume, Eyes, GOLD, Line, type Livery, Rod, SKIN } from "./parts";

const TALON = "#f2b134";
const ROUND_FEATHERS = "M42 58Q20 48 4 17q-8 14 0 24-6 8 4 15-2 9 10 10 2 8 12 6 6 4 12-2z";
const RAGGED_FEATHERS = "M42 58Q20 48 5 13L-2 38l8 1-5 14 11-2-1 15 10-6 4 14 7-7 8 5z";

function Wing({ cloth, isHorde }: Livery) {
  return (
    <>
      <path d={isHorde ? RAGGED_FEATHERS : ROUND_FEATHERS} fill={isHorde ? "#4a3545" : BONE} />
      {!isHorde && <Line d="M5 41l9 4M9 55l12-2M19 65l9-6" width={1.4} />}
      <path d="M43 54Q24 44 5 15q-1 14 7 21 0 10 9 13 2 9 11 10 4 7 11 6z" fill={cloth} />
    </>
  );
}

function Claw({ x }: { x: number }) {
  const leg = `M${x} 78v10m-5 3l5-3 8 3m-8-3l2 4`;
  return <Rod d={leg} colour={TALON} width={2.6} />;
}

export function harpy(livery: Livery): Costume {
  const { cloth, trim, isHorde } = livery;
  const hair = isHorde ? "#3a2833" : "#2fb8b0";
  return {
    behind: (
      <>
        <g class="war-back-wing">
          <Wing {...livery} />
        </g>
        <g class="war-front-wing">
          <g transform="translate(99 -1) scale(-.96 1)">
            <Wing {...livery} />
          </g>
        </g>
      </>
    ),
    boots: [<Claw key="back" x={44} />, <Claw key="front" x={58} />],
    body: (
      <>
        <path d="M42 70Q30 72 22 82l9 0-3 7 16-9z" fill={trim} />
        <path d="M41 53h21q7 14 2 28l-5-3-4 4-4-4-5 4-3-4-5 2q-3-14 3-27z" fill={cloth} />
        <path d="M43 54h19q2 9-2 14l-3-3-4 7-4-7-4 3q-4-6-2-14z" fill={BONE} stroke-width="1.6" />
      </>
    ),
    head: (
      <>
        <path
          d={
            isHorde
              ? "M70 27L68 6l-9 9-7-14-6 14L32 5l2 16-13 1 10 11-7 10 12 3-2 9 14-4z"
              : "M72 30Q72 12 56 12 52 3 39 3q4 5 3 10-9-3-17 2 7 3 8 8-8 2-11 10l10 1q-5 8-2 18l14-3z"
          }
          fill={hair}
        />
        <path d="M36 35q0-16 18-16t18 16q0 17-16 20-20-2-20-20z" fill={SKIN} />
        <path d="M34 40Q31 17 54 17q20 0 19 16l-8-6-8 7-8-7-8 5z" fill={hair} />
        <path d="M57 21l3.5 5-3.5 5-3.5-5z" fill={isHorde ? cloth : GOLD} stroke-width="1.4" />
        <path d="M39 44Q28 41 27 30q10 2 13 8z" fill={cloth} stroke-width="1.8" />
      </>
    ),
    face: (
      <>
        <Eyes y={39} white="#fff3b0" />
        <Line d="M43 33l10 3M69 33l-9 3" width={2.2} />
        <path d="M53 44q6-4 10 1 0 5-4 7 0-4-6-8z" fill={TALON} stroke-width="1.5" />
      </>
    ),
    weapon: (
      <>
        <Rod d="M63 62l13 5" colour={cloth} width={6} />
        <path
          d="M77 62q8-8 16-2-7-1-11 4 10-2 14 6-7-4-13-1 7 3 6 11-4-7-12-8z"
          fill="#f2f7fc"
          stroke-width="1.7"
        />
        <circle cx="78" cy="67" r="5" fill={TALON} />
      </>
    ),
  };
}
