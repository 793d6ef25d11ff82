import { type Costume, INK, Line, type Livery } from "./parts";

const MOSS = "#74b447";

export function golem({ cloth, trim, isHorde }: Livery): Costume {
  const [light, stone, shade] = isHorde
    ? ["#b3a7a2", "#8c7f7d", "#675b5d"]
    : ["#dfe0d8", "#b4b8b3", "#8a908f"];
  const glow = isHorde ? "#ffc23e" : "#8ceaff";
  return {
    boots: [
      <path key="back" d="M33 75h15v17H29l1-7 3-2z" fill={shade} />,
      <path key="front" d="M53 75h14v8l5 3v6H53z" fill={shade} />,
    ],
    body: (
      <>
        <path d="M17 38L10 15l14 10 4-15 9 22z" fill={cloth} />
        <Line d="M24 25l3 9" colour={trim} width={1.8} />
        <path d="M27 39l24-7 25 8 1 18-10 20H34L24 60z" fill={stone} />
        <path d="M32 71h38l2 11-8-2-4 6-9-4-9 4-4-6-8 2z" fill={cloth} />
        <path d="M53 50l9 9-9 10-9-10z" fill={cloth} stroke-width="1.8" />
        <path d="M53 55l4 4-4 5-4-5z" fill={glow} stroke="none" />
        <Line d="M35 60l4 3-1 5M69 61l-4 4" width={1.5} />
        <path d="M16 52h13l-1 14H14z" fill={shade} />
        <path d="M10 64l8-3 11 2 2 12-6 6-13-1-4-7z" fill={stone} />
        <Line d="M16 74v5M23 74v6" width={1.5} />
        <path d="M11 40l9-9 14 1 4 11-6 11-18 1z" fill={stone} />
        <Line d="M16 41l6-6h7" colour={light} width={2.6} />
      </>
    ),
    head: (
      <>
        {isHorde && <path d="M41 22L35 4l15 11zM69 22l8-17-16 10z" fill={cloth} />}
        <path d="M37 22l8-9h20l9 8 1 20-7 8H44l-8-8z" fill={stone} />
        <Line d="M41 23l6-6h8" colour={light} width={2.6} />
        {isHorde ? (
          <Line d="M59 14l-3 5 4 3" colour={glow} width={1.8} />
        ) : (
          <>
            <path
              d="M47 13q10-6 20-1l7 9q-5 4-8-1-4 5-8-1-8 2-11-6z"
              fill={MOSS}
              stroke-width="1.6"
            />
            <path d="M59 10Q57 3 51 4q1 6 8 6 1-8 8-7-1 7-8 7z" fill={MOSS} stroke-width="1.4" />
          </>
        )}
      </>
    ),
    face: (
      <>
        <path d="M42 27l14 2 15-2v9l-4 2H46l-4-2z" fill={INK} stroke-width="1.4" />
        <path d="M46 30l7 1.5V36h-7zM68 30l-7 1.5V36h7z" fill={glow} stroke="none" />
        <Line d={isHorde ? "M48 45l3-3h12l3 3" : "M49 42l3 3h10l3-3"} width={1.8} />
      </>
    ),
    weapon: (
      <>
        <path d="M68 50l10-3 8 12-12 7z" fill={shade} />
        <path d="M72 60l9-7 13 2 5 11-3 12-14 3-10-7z" fill={stone} />
        <path d="M70 62l11-10 5 1-13 15z" fill={cloth} stroke-width="1.8" />
        <Line d="M90 64l8 1M89 71l8 1" width={1.5} />
        <Line d="M86 58l6 1" colour={light} width={2.6} />
      </>
    ),
  };
}
