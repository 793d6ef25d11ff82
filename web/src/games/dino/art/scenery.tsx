// The things that the home page's picture shows too. Each fills about 100 units around the origin.
import "./art.css";
import { coloursOf } from "./palette";

export function Egg({ seat }: { seat: number }) {
  const { skin, light } = coloursOf(seat);
  return (
    <g class="dino-ink">
      <path
        d="M0-40C18-40 31-10 31 10 31 28 17 38 0 38S-31 28-31 10C-31-10-18-40 0-40z"
        fill={skin}
      />
      <path
        d="M-28 6l9-8 10 9 9-9 10 9 9-9 9 8 1 12-10-7-9 9-10-9-9 9-10-9-9 7z"
        fill={light}
        stroke="none"
      />
      <path d="M-13-17q3-9 9-13" stroke="#fff" stroke-width="5" fill="none" opacity="0.8" />
    </g>
  );
}

export function Nest() {
  return (
    <g class="dino-ink">
      <path d="M-40 20Q0 36 40 20 38 46 0 46T-40 20z" fill="#d9a653" />
      <path d="M-28 32l14 5M-6 35l14 4M16 36l13-5" stroke="#8a5a22" />
    </g>
  );
}

export function Volcano() {
  return (
    <g class="dino-ink">
      <path d="M-18-38C-22-8-38 16-54 36-30 52 30 52 54 36 38 16 22-8 18-38z" fill="#75574d" />
      <path d="M10-34C12-4 20 22 26 44q16-2 25-8C36 16 21-8 17-34z" fill="#573e39" stroke="none" />
      <path
        d="M-18-38l-6 24q5 9 10-2 1 24 8 22t5-20q6 10 10-1 8 14 15 1l-6-24z"
        fill="#ff6a1f"
        stroke-width="2.4"
      />
      <ellipse cy="-38" rx="18" ry="7" fill="#ffd23f" />
      <path d="M-30 30l7-11M-8 38l2-10" stroke="#573e39" />
    </g>
  );
}

export function Box() {
  return (
    <g class="dino-ink">
      <rect x="-31" y="-28" width="62" height="66" rx="10" fill="#2451a8" />
      <rect x="-31" y="-32" width="62" height="60" rx="10" fill="#4585f0" />
      <path
        d="M-10-12C-10-25 11-25 11-12 11-4 0-4 0 5M0 17v.1"
        fill="none"
        stroke="#fff"
        stroke-width="8"
      />
    </g>
  );
}
