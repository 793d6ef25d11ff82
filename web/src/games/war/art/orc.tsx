import {
  Arm,
  Belt,
  BONE,
  type Costume,
  DARK_STEEL,
  Eyes,
  Horns,
  INK,
  Line,
  type Livery,
  Rod,
  STEEL,
  WOOD,
} from "./parts";

export function orc({ cloth, isHorde }: Livery): Costume {
  const hide = isHorde ? "#8fae3c" : "#62b35a";
  return {
    boots: "#5b3a22",
    body: (
      <>
        <Rod d="M33 60l-8 13" colour={hide} width={9} />
        <path d="M32 52h37q5 14-1 27H33q-6-13-1-27z" fill={hide} />
        <path d="M32 53l11-1 25 19H52zM34 76h33l-3 10-7-4-6 5-7-5-7 4z" fill={cloth} />
        <Belt />
        {isHorde && <path d="M25 55l-8-10 14 5z" fill={BONE} stroke-width="1.8" />}
        <path d="M21 62q1-14 19-11 2 11-19 11z" fill={cloth} />
      </>
    ),
    head: (
      <>
        {isHorde ? <Horns /> : <path d="M45 19Q38 9 28 10q9-11 23-5 7 5 6 14z" fill={INK} />}
        <path d="M34 32l-18-5q3 16 18 17zM72 31l12-4q-1 12-11 15z" fill={hide} />
        <path d="M32 35q0-19 21-19t21 19q4 22-21 22T32 35z" fill={hide} />
        {isHorde ? (
          <path d="M31 29q2-17 22-17t22 17q-22-5-44 0z" fill={cloth} />
        ) : (
          <path d="M35 23q18-5 36 0l3 7q-21-5-42 1z" fill={cloth} />
        )}
      </>
    ),
    face: (
      <>
        <Eyes y={37} white="#ffe98a" />
        <Line d="M44 31l10 3M68 31l-9 3" width={3} />
        <path d="M44 47q12 3 25-1-3 8-13 8-9 0-12-7z" fill="#6e2420" stroke-width="1.6" />
        <path d="M44 51l1-10 6 11zM68 50l0-10-6 12z" fill={BONE} stroke-width="1.4" />
        <Line d="M55 43v1M59 43v1" width={1.8} />
      </>
    ),
    weapon: (
      <Arm sleeve={hide} fist={hide}>
        <Rod d="M77 79l7-47" colour={WOOD} width={3.5} />
        <path d="M80 37l7 0q5-2 8-8 8 15-2 29-2-7-7-10l-7-2z" fill={STEEL} />
        <Line d="M87 40l-1 5" colour={DARK_STEEL} />
      </Arm>
    ),
  };
}
