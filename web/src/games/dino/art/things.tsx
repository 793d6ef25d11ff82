// What else is on the island. Each thing fills about 100 units around the origin.
import "./art.css";
import type { ComponentChildren } from "preact";
import type { Surprise } from "../view";
import { coloursOf } from "./palette";

export function Shadow() {
  return <ellipse cy="40" rx="36" ry="9" fill="#1d2a0e" opacity="0.25" />;
}

export function Fort({ seat }: { seat: number }) {
  const { skin, shade } = coloursOf(seat);
  return (
    <g class="dino-ink">
      <path d="M0-18v-40" />
      <path d="M0-58l30 9-30 10z" fill={skin} />
      <path d="M-24 42v-66h11v8h8v-8h10v8h8v-8h11v66z" fill="#efe4cf" />
      <path d="M-44 42V-6h24v48zM20 42V-6h24v48z" fill="#d8c9ad" />
      <path d="M-49-6l17-30 17 30zM15-6l17-30L49-6z" fill={skin} />
      <path d="M-13 42V20a13 13 0 0 1 26 0v22z" fill={shade} />
      <path d="M-32 10v9M32 10v9" stroke-width="5" />
    </g>
  );
}

export function Crater() {
  return (
    <g class="dino-ink">
      <path d="M-46 4l8-24 18-14 24-3 24 8 16 20 1 22-14 19-28 8-30-7z" fill="#9b8570" />
      <ellipse cy="2" rx="32" ry="25" fill="#3d2c29" />
      <path d="M-14 16l-2-14 11-9 15 3 6 12-6 11z" fill="#6f6472" stroke-width="2.4" />
      <path d="M-6 4l6 5 7-4" stroke="#ff8a2b" fill="none" />
    </g>
  );
}

export function Star() {
  return (
    <g class="dino-ink">
      <path d="M0-42l13 26 29 4-21 21 5 29L0 24l-26 14 5-29-21-21 29-4z" fill="#ffd83d" />
      <path d="M-7-4v6M7-4v6M-6 10q6 5 12 0" fill="none" />
    </g>
  );
}

function Food() {
  return (
    <g class="dino-ink">
      <path d="M-6 0l-20 20c-14-4-18 12-7 14 2 11 18 7 14-7L1 7z" fill="#fff8e6" />
      <path d="M-12-2C-12-24 6-42 24-36 42-28 42-6 26 6 16 13 6 14 0 12z" fill="#cf6a2e" />
      <path d="M4-18q6-9 16-9" stroke="#ffc58a" stroke-width="5" fill="none" />
    </g>
  );
}

function Rock() {
  return (
    <g class="dino-ink">
      <path d="M-40 22l6-32 22-20 30 4 20 24 2 26-18 10h-48z" fill="#9d9aa3" />
      <path d="M-12-27l6 22 22 6 20-2M-6-5l-14 36M16 1l6 30" fill="none" stroke="#66626e" />
    </g>
  );
}

export function Meteor() {
  return (
    <g class="dino-ink">
      <path d="M-30-6L8-42 4-26 44-44 26-4 42-8 6 30z" fill="#ff6a1f" />
      <path d="M-20-6L26-26 6 20z" fill="#ffd23f" stroke="none" />
      <circle cx="-13" cy="13" r="27" fill="#6f6472" />
      <path d="M-22 5h.1M-4 14h.1M-18 26h.1" stroke="#453c4a" stroke-width="9" />
    </g>
  );
}

export function Bones() {
  return (
    <g class="dino-ink" fill="#fff8e6">
      <path d="M-30 0C-30-30 16-34 20-10 40-10 42 14 34 20H-14C-24 18-30 10-30 0z" />
      <path d="M2 20v-8M13 20v-8M24 20v-8M-14-12l12 12M-2-12l-12 12" />
    </g>
  );
}

export const SURPRISE_ART: Record<Surprise, typeof Star> = {
  food: Food,
  rock: Rock,
  star: Star,
  meteor: Meteor,
};

/** Shows one of these things outside the board. */
export function Emblem({ children }: { children: ComponentChildren }) {
  return (
    <svg class="dino-emblem" viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
