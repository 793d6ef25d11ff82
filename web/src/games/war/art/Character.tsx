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
const SUNBURST =
  "M52 2l9 15 15-8 1 17 17 1-8 15 14 10-14 9 8 15-17 1-1 15H28l-1-15-17-1 8-15-14-9 14-10-8-15 17-1 1-17 15 8z";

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
    <g transform="translate(-5 -9) scale(1.1)" stroke-linejoin="round">
      <path d={SUNBURST} fill="#ffe27acc" stroke="#e39b12" stroke-width="2.5" />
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
