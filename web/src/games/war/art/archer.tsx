import {
  Arm,
  Belt,
  BONE,
  type Costume,
  Eyes,
  GOLD,
  Line,
  type Livery,
  Rod,
  SKIN,
  STEEL,
  WOOD,
} from "./parts";

export function archer({ cloth, trim, isHorde }: Livery): Costume {
  const hair = isHorde ? "#3a2833" : "#f0a63a";
  return {
    boots: WOOD,
    body: (
      <>
        <path d="M17 43l4 11 5-2-1-11zM11 50l8 9 4-4-5-9z" fill={BONE} stroke-width="1.6" />
        <path d="M17 57l11-7 14 22-9 7z" fill={WOOD} />
        <path d="M39 53h23l8 29-10-3-9 4-9-4-10 3z" fill={cloth} />
        <Line d="M42 56l19 15" colour={trim} width={4} />
        <Belt />
      </>
    ),
    head: (
      <>
        {isHorde ? (
          <path d="M17 9q19 5 34 2 25 3 25 27 0 19-24 19-24 0-24-21 0-13-11-27z" fill={cloth} />
        ) : (
          <path d="M36 25Q19 27 25 43q2 6-3 11 16 2 18-12z" fill={hair} />
        )}
        <ellipse cx="54" cy="37" rx="18.5" ry="17.5" fill={SKIN} />
        <path d="M34 42Q31 18 54 18q19 0 19 16-9-2-14-8-6 7-16 6-1 8-9 10z" fill={hair} />
        {!isHorde && (
          <>
            <path d="M42 18Q27 15 25 1q15 1 21 15z" fill={GOLD} stroke-width="1.8" />
            <path d="M29 29Q38 8 53 7q10 3 16 12l12 5q-28-3-52 5z" fill={cloth} />
          </>
        )}
      </>
    ),
    face: (
      <>
        <path d="M42 46h6M65 46h4" stroke="#f08f86" stroke-width="4" />
        <Eyes y={39} />
        <Line d="M45 36l-2-2M67 36l2-2M53 48q4 3 8 0" width={1.7} />
      </>
    ),
    weapon: (
      <Arm sleeve={cloth} fist={SKIN}>
        <Line d="M76 41L69 65l7 24" colour={BONE} width={1.4} />
        <Rod d="M76 40q19 25 0 50" colour="#c98a43" width={3} />
        <g class="war-charge">
          <Line d="M66 63h27" width={2.4} />
          <path d="M91 59l8 4-8 4z" fill={STEEL} stroke-width="1.4" />
        </g>
      </Arm>
    ),
  };
}
