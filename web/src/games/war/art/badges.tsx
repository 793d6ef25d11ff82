import "./art.css";
import "./character.css";
import { GOLD } from "./parts";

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

/** In a box of 24 by 24. */
export const STAR =
  "M12 1.5l3.3 6.7 7.4 1.1-5.4 5.2 1.3 7.4-6.6-3.5-6.6 3.5 1.3-7.4L1.3 9.3l7.4-1.1z";

export function Star() {
  return (
    <svg class="war-badge war-star" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}
