import "./art.css";
import type { BySide, Kind, Side } from "../view";
import { archer } from "./archer";
import { knight } from "./knight";
import { orc } from "./orc";
import { INK, type Livery } from "./parts";
import { wizard } from "./wizard";

const COSTUMES = { knight, archer, orc, wizard };

export const LIVERIES: BySide<Livery> = [
  { cloth: "#2f72dd", trim: "#1d4a9c", isHorde: false },
  { cloth: "#dc3d2e", trim: "#8f1f1c", isHorde: true },
];
const UNSWORN: Livery = { cloth: "#8d5cc7", trim: "#5d3791", isHorde: false };

interface CharacterProps {
  kind: Kind;
  /** `null` for a piece that either side may buy. */
  side: Side | null;
}

/** A character's shapes, facing right. The classes name the joints that a battle moves. */
export function Figure({ kind, side }: CharacterProps) {
  const costume = COSTUMES[kind](side === null ? UNSWORN : LIVERIES[side]);
  return (
    <g stroke={INK} stroke-width="2.3" stroke-linejoin="round" stroke-linecap="round">
      <path class="war-back-leg" d="M38 76h10v16H35q-1-5 3-6z" fill={costume.boots} />
      <path class="war-front-leg" d="M53 76h10v9q6 1 5 7H53z" fill={costume.boots} />
      <g class="war-torso">
        {costume.body}
        {costume.head}
        <g class="war-face">{costume.face}</g>
        <g class="war-weapon">{costume.weapon}</g>
      </g>
    </g>
  );
}

/** A decorative character that looks towards the enemy. */
export function Character({ kind, side }: CharacterProps) {
  return (
    <svg class="war-character" data-side={side} viewBox="0 -2 100 100" aria-hidden="true">
      <Figure kind={kind} side={side} />
    </svg>
  );
}
