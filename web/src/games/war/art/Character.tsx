import "./art.css";
import "./character.css";
import type { Kind, Side } from "../view";
import { archer } from "./archer";
import { STAR } from "./badges";
import { Figure, type Outfit } from "./Figure";
import { golem } from "./golem";
import { harpy } from "./harpy";
import { healer } from "./healer";
import { knight } from "./knight";
import { orc } from "./orc";
import { GOLD, INK } from "./parts";
import { spearman } from "./spearman";
import { wizard } from "./wizard";

const OUTFITS: Record<Kind, Outfit> = {
  knight,
  archer,
  orc,
  wizard,
  harpy,
  healer,
  golem,
  spearman,
};
const RAYS = 14;
const SUNBURST = `M${Array.from({ length: 2 * RAYS }, (_, point) => {
  const [reach, angle] = [point % 2 ? 38 : 49, (point * Math.PI) / RAYS];
  return [50 + reach * Math.sin(angle), 42 - reach * Math.cos(angle)].map(Math.round);
}).join(" ")}z`;

export interface CharacterProps {
  kind: Kind;
  /** `null` for a piece that either side may buy. */
  side: Side | null;
  star?: boolean;
}

/** A piece's shapes. One with a star is larger, and stands in a sunburst. */
export function Likeness({ kind, side, star }: CharacterProps) {
  const figure = <Figure outfit={OUTFITS[kind]} side={side} />;
  if (!star) return figure;
  return (
    <g transform="translate(-3 -3) scale(1.06)" stroke-linejoin="round">
      <path d={SUNBURST} fill="#ffd84a" stroke="#b8740a" stroke-width="2" />
      <circle cx="50" cy="42" r="33" fill="#fff3b8" />
      {figure}
      <path
        d={STAR}
        transform="translate(0 56) scale(1.6)"
        fill={GOLD}
        stroke={INK}
        stroke-width="1.7"
      />
    </g>
  );
}

/** A decorative character that looks towards the enemy. */
export function Character({ kind, side, star }: CharacterProps) {
  return (
    <svg
      class="war-character"
      data-side={side}
      data-star={star}
      viewBox="0 -2 100 100"
      aria-hidden="true"
    >
      <Likeness kind={kind} side={side} star={star} />
    </svg>
  );
}
