import { LIVERIES } from "./Character";
import { BONE, GOLD, INK } from "./parts";

export function Coin() {
  return (
    <svg class="war-badge" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10.5" fill={GOLD} stroke="#8a5a12" stroke-width="1.8" />
      <path d="M12 6l4 6-4 6-4-6z" fill="#c98a16" />
      <path d="M5.5 10q1-4 5-5" fill="none" stroke="#fff6c9" stroke-width="1.6" />
    </svg>
  );
}

export function Trophy({ isWon = true }: { isWon?: boolean }) {
  return (
    <svg class="war-badge war-trophy" data-won={isWon} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M6 5H2q0 7 6 7M18 5h4q0 7-6 7" fill="none" />
      <path d="M6 2h12v7q0 5-4.5 6v3H17v4H7v-4h3.5v-3Q6 14 6 9z" />
    </svg>
  );
}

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
