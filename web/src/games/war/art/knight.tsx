import {
  Arm,
  Belt,
  BONE,
  type Costume,
  DARK_STEEL,
  Eyes,
  GOLD,
  Horns,
  Line,
  type Livery,
  SKIN,
  STEEL,
} from "./parts";

const ROUND_SHIELD = "M17 68a14 14 0 1 0 28 0 14 14 0 1 0-28 0z";
const POINTED_SHIELD = "M17 52l7 4 7-5 7 5 7-4v17q-2 11-14 18-12-7-14-18z";

export function knight({ cloth, trim, isHorde }: Livery): Costume {
  const armour = isHorde ? "#a3a7b3" : STEEL;
  return {
    boots: DARK_STEEL,
    body: (
      <>
        <path d="M36 53h29l4 28H32z" fill={armour} />
        <path d="M43 53h19l2 30H42z" fill={cloth} />
        <Belt />
        <path d={isHorde ? POINTED_SHIELD : ROUND_SHIELD} fill={cloth} />
        {isHorde ? (
          <path d="M23 63h16l-8 15z" fill={BONE} stroke="none" />
        ) : (
          <Line d="M24 68a7 7 0 1 0 14 0 7 7 0 1 0-14 0" colour={BONE} width={4} />
        )}
      </>
    ),
    head: (
      <>
        {isHorde ? <Horns /> : <path d="M55 16Q54-2 34 3 19 8 17 29q12-13 27-9z" fill={cloth} />}
        <path d="M30 35a22 22 0 0 1 44 0v12q0 8-9 8H39q-9 0-9-8z" fill={armour} />
        <Line d="M36 27q3-7 10-9" colour="#fff" width={3} />
        <rect x="41" y="29" width="31" height="24" rx="9" fill={SKIN} />
        <path d="M37 28q19-8 39-3l-1 7q-19-4-37 2z" fill={isHorde ? cloth : DARK_STEEL} />
        <circle cx="36" cy="33" r="3.4" fill={isHorde ? trim : GOLD} stroke-width="1.6" />
      </>
    ),
    face: (
      <>
        <Eyes y={39} />
        <path
          d="M57 45q-6-1-11 5 7 2 11-2 4 4 11 2-5-6-11-5z"
          fill={isHorde ? "#35261f" : "#a8622a"}
          stroke-width="1"
        />
      </>
    ),
    weapon: (
      <Arm sleeve={armour} fist={DARK_STEEL}>
        <path d="M77 58l4-33 6-8 3 10-5 32z" fill="#f2f7fc" />
        <path d="M72 55l18 3-1 5-18-3zM76 69l5 1-1 7-5-1z" fill={GOLD} stroke-width="1.8" />
      </Arm>
    ),
  };
}
