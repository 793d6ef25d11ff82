import { Arm, BONE, type Costume, Eyes, GOLD, Line, type Livery, Rod, WOOD } from "./parts";

export const MENDING = "#4fdc6e";
const BROWN_SKIN = "#c68a5b";
const HEART = "M86 42q-11-7-10-14 2-7 10-2 8-5 10 2 1 7-10 14z";
const ANTLERS = "M41 18L33 4m4 8l-10-1m39 7l7-14m-4 8l9 0";

export function healer({ cloth, trim, isHorde }: Livery): Costume {
  const hair = isHorde ? "#ece6f2" : "#38241f";
  return {
    boots: WOOD,
    body: (
      <>
        <path d="M39 52Q27 64 24 84l14 1z" fill={trim} />
        <path d="M40 52h23l8 34q-20 5-40 0z" fill={BONE} />
        <path d="M32 80q19 4 37.5 0l1.5 6q-20 5-40 0z" fill={cloth} stroke-width="1.8" />
        <path d="M36 54h30l2 7-8 3-7-4-9 5-11-3z" fill={cloth} />
        <path d="M50 66h5v4h4v5h-4v4h-5v-4h-4v-5h4z" fill={MENDING} stroke-width="1.4" />
        <path d="M31 64h5v4q5 2 4 7-1 4-6.5 4T27 75q-1-5 4-7z" fill={MENDING} stroke-width="1.8" />
      </>
    ),
    head: (
      <>
        {isHorde ? (
          <>
            <Rod d={ANTLERS} colour={BONE} width={2.6} />
            <path d="M29 40q-1-26 24-26t23 26l2 13-9-1-3 5H40l-4-5-10 1z" fill={cloth} />
          </>
        ) : (
          <path d="M53 6q5 7 14 11 10 7 9 22-1 17-23 18-24-1-24-19 0-20 24-32z" fill={cloth} />
        )}
        <path d="M33 39q0-17 21-20 19 3 19 20 0 16-19 16T33 39z" fill={BONE} stroke-width="1.6" />
        <ellipse cx="55" cy="39" rx="17" ry="15.5" fill={BROWN_SKIN} stroke-width="1.8" />
        <path
          d="M38 41q-2-18 17-18 17 0 17 14-11-2-15-9-5 8-16 8z"
          fill={hair}
          stroke-width="1.8"
        />
        <path
          d="M38 40q-5 5-1 9-4 4 0 8-2 4 2 7 5-3 3-7 4-4 0-8 2-5-4-9z"
          fill={hair}
          stroke-width="1.6"
        />
        <circle cx="55" cy="19" r="3" fill={GOLD} stroke-width="1.5" />
      </>
    ),
    face: (
      <>
        <path d="M44 47h4M66 47h2" stroke="#e0705f" stroke-width="3.5" />
        <Eyes y={40} />
        <path d="M52.5 47.5h9q-1 4.5-4.5 4.5t-4.5-4.5z" fill="#fff" stroke-width="1.4" />
      </>
    ),
    weapon: (
      <Arm sleeve={BONE} fist={BROWN_SKIN}>
        <Rod d="M77 89l8-46" colour={isHorde ? WOOD : GOLD} width={2.6} />
        <circle class="war-charge" cx="86" cy="32" r="14" fill={`${MENDING}66`} stroke="none" />
        <path d={HEART} fill={MENDING} />
        <Line d="M80 30q1-3 3-1" colour="#fff" width={1.8} />
      </Arm>
    ),
  };
}
