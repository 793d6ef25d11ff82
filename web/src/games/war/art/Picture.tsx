import type { Side } from "../view";
import { archer } from "./archer";
import { Figure, LIVERIES, type Outfit } from "./Figure";
import { knight } from "./knight";
import { orc } from "./orc";
import { wizard } from "./wizard";

const LINE_UP: [outfit: Outfit, side: Side, x: number, y: number, scale: number][] = [
  [archer, 0, 4, 112, 1.1],
  [wizard, 1, 396, 108, 1.15],
  [knight, 0, 58, 138, 1.5],
  [orc, 1, 346, 138, 1.5],
];

/** Two armies about to clash. */
export function Picture() {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <rect width="400" height="300" fill="#fbd98b" />
      <circle cx="200" cy="135" r="105" fill="#fde7b0" />
      <circle cx="200" cy="135" r="62" fill="#fff6dc" />
      <Castle side={0} />
      <g transform="translate(400 0) scale(-1 1)">
        <Castle side={1} />
      </g>
      <path d="M0 128q90-14 200 34 110-48 200-34v172H0z" fill="#6fa84a" />
      <path d="M0 196q200-44 400 0v104H0z" fill="#8cc158" />
      <path d="M192 174h16q20 60 84 126H108q64-66 84-126z" fill="#dcc088" />
      <g stroke="#2b1d1a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M138 98l48-18M138 98l-3-7M138 98l-6 4" fill="none" />
        <path d="M183 75l15 0-11 11z" fill="#f2f7fc" />
        <path d="M238 72q20 2 42 26-22-4-42-2a12 12 0 0 1 0-24z" fill="#ff9838" />
      </g>
      <circle cx="238" cy="84" r="6" fill="#fff1b8" />
      {LINE_UP.map(([outfit, side, x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${side ? -scale : scale} ${scale})`}>
          <ellipse cx="51" cy="92" rx="30" ry="6" fill="#0003" />
          <Figure outfit={outfit} side={side} />
        </g>
      ))}
    </svg>
  );
}

function Castle({ side }: { side: Side }) {
  return (
    <>
      <path d="M14 140V84h9v8h9v-8h8V56h9v8h8v-8h9v8h8v-8h9v44h9v-7h9v47z" fill="#c99f6b" />
      <path d="M57 90V80a4.5 4.5 0 0 1 9 0v10z" fill="#8a6640" />
      <path d="M61 56V22" stroke="#8a6640" stroke-width="3" />
      <path d="M62 22h30l-8 9 8 9H62z" fill={LIVERIES[side].cloth} />
    </>
  );
}
