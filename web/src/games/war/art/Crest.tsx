import "./art.css";
import { LIVERIES } from "./Figure";
import { BONE, INK } from "./parts";

/** A side's shield: round with a ring for Blue, pointed with a fang for Red. */
export function Crest({ seat }: { seat: number }) {
  const { cloth, isHorde } = LIVERIES[seat === 0 ? 0 : 1];
  return (
    <svg class="war-crest" viewBox="0 0 40 40" aria-hidden="true">
      <g fill={cloth} stroke={INK} stroke-width="2.4" stroke-linejoin="round">
        {isHorde ? (
          <path d="M4 3l8 5 8-6 8 6 8-5v17q-2 12-16 18Q6 32 4 20z" />
        ) : (
          <circle cx="20" cy="20" r="17.5" />
        )}
      </g>
      {isHorde ? (
        <path d="M11 14h18l-9 17z" fill={BONE} />
      ) : (
        <circle cx="20" cy="20" r="8.5" fill="none" stroke={BONE} stroke-width="5" />
      )}
    </svg>
  );
}
