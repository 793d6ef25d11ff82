import "./art.css";
import type { BySide, Side } from "../view";
import { type Costume, INK, type Livery } from "./parts";

export const LIVERIES: BySide<Livery> = [
  { cloth: "#2f72dd", trim: "#1d4a9c", isHorde: false },
  { cloth: "#dc3d2e", trim: "#8f1f1c", isHorde: true },
];
const UNSWORN: Livery = { cloth: "#8d5cc7", trim: "#5d3791", isHorde: false };

export type Outfit = (livery: Livery) => Costume;

/** A character's shapes, facing right. The classes name the joints that a battle moves. */
export function Figure({ outfit, side }: { outfit: Outfit; side: Side | null }) {
  const { behind, boots, body, head, face, weapon } = outfit(
    side === null ? UNSWORN : LIVERIES[side],
  );
  const [back, front] =
    typeof boots === "string"
      ? ["M38 76h10v16H35q-1-5 3-6z", "M53 76h10v9q6 1 5 7H53z"].map((d) => (
          <path key={d} d={d} fill={boots} />
        ))
      : boots;
  return (
    <g stroke={INK} stroke-width="2.3" stroke-linejoin="round" stroke-linecap="round">
      {behind}
      <g class="war-back-leg">{back}</g>
      <g class="war-front-leg">{front}</g>
      <g class="war-torso">
        {body}
        {head}
        <g class="war-face">{face}</g>
        <g class="war-weapon">{weapon}</g>
      </g>
    </g>
  );
}
