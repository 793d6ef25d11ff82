// Characters are drawn in a 100 x 100 box, facing right, with their feet on y = 92.
import type { ComponentChildren, VNode } from "preact";

export const INK = "#2b1d1a";
export const SKIN = "#f6c9a0";
export const STEEL = "#cfd8e3";
export const DARK_STEEL = "#8794a8";
export const WOOD = "#8a5a2f";
export const GOLD = "#f7c440";
export const BONE = "#fff6e0";

/** A side's colours. The horde also wears horns, hoods and spikes, so colour is never needed. */
export interface Livery {
  cloth: string;
  trim: string;
  isHorde: boolean;
}

/** The layers of one character, back to front. */
export interface Costume {
  behind?: VNode;
  /** The colour of ordinary boots, or legs of its own. */
  boots: string | [back: VNode, front: VNode];
  body: VNode;
  head: VNode;
  face: VNode;
  /** Turns about the shoulder, at (62, 62). */
  weapon: VNode;
}

export function Eyes({ y, white = "#fff" }: { y: number; white?: string }) {
  return (
    <g stroke="none">
      {[49, 63].map((x) => (
        <g key={x}>
          <ellipse cx={x} cy={y} rx="4.2" ry="4.6" fill={white} />
          <ellipse cx={x + 1.2} cy={y + 0.3} rx="2.6" ry="3.3" fill={INK} />
          <circle cx={x + 2} cy={y - 1.2} r="1" fill="#fff" />
        </g>
      ))}
    </g>
  );
}

export function Line(props: { d: string; colour?: string; width?: number }) {
  return <path d={props.d} fill="none" stroke={props.colour} stroke-width={props.width} />;
}

/** A thick outlined stroke: a limb, a shaft or a bow. */
export function Rod({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <>
      <Line d={d} width={width + 4.4} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

/** An arm whose fist closes over `children`. */
export function Arm(props: { sleeve: string; fist: string; children: ComponentChildren }) {
  return (
    <>
      <Rod d="M63 62l13 5" colour={props.sleeve} width={7} />
      {props.children}
      <circle cx="79" cy="67" r="5" fill={props.fist} />
    </>
  );
}

export function Horns() {
  return <path d="M35 27Q19 24 21 5q6 11 19 12zM68 27Q84 24 82 5q-6 11-19 12z" fill={BONE} />;
}

export function Belt() {
  return (
    <>
      <path d="M33 71h35v6H33z" fill="#5b3a22" stroke-width="1.6" />
      <path d="M50 70h8v8h-8z" fill={GOLD} stroke-width="1.6" />
    </>
  );
}
