// Each dino is a different species, so that none is told apart by colour alone. They face right,
// stand on y = 44 and fill about 100 units around the origin.
import "./art.css";
import { type Colours, coloursOf, OUTLINE } from "./palette";

type Mood = "calm" | "happy" | "out";

interface Look extends Colours {
  mood: Mood;
}

function Eye({ x, y, r, mood }: { x: number; y: number; r: number; mood: Mood }) {
  const at = `translate(${x} ${y}) scale(${r / 10})`;
  if (mood !== "calm") {
    const lids = mood === "happy" ? "M-8 3Q0-10 8 3" : "M-6-6 6 6M6-6-6 6";
    return <path transform={at} d={lids} fill="none" stroke-width="4.5" />;
  }
  return (
    <g transform={at}>
      <g class="dino-eye" stroke="none">
        <ellipse rx="9" ry="10.5" fill="#fff" stroke={OUTLINE} stroke-width="2.4" />
        <circle cx="2" cy="1" r="5.8" fill={OUTLINE} />
        <circle cx="4" cy="-1.8" r="2.1" fill="#fff" />
      </g>
    </g>
  );
}

function Cheek({ x, y }: { x: number; y: number }) {
  return <ellipse cx={x} cy={y} rx="5" ry="3.4" fill="#ff8f8f" opacity="0.75" stroke="none" />;
}

function Leg({ x, fill }: { x: number; fill: string }) {
  return <path d={`M${x} 26v13q0 5 5 5h6q5 0 4-5l-1-13`} fill={fill} />;
}

function Tyrannosaur({ skin, shade, light, trim, mood }: Look) {
  return (
    <>
      <path d="M-3-42l-12-8-1 14-13-1 6 13-11 5 12 8-11 9 11 4-10 9 14 4z" fill={trim} />
      <Leg x={3} fill={shade} />
      <path
        d="M-16-8C-20 6-24 18-34 18q-8 0-14-8C-48 30-32 39-8 39 14 39 22 28 19 8L14-8z"
        fill={skin}
      />
      <path d="M2 6C-4 20-2 34 4 36 16 33 20 22 17 6z" fill={light} stroke="none" />
      <Leg x={-18} fill={skin} />
      <path
        d="M-20-20C-20-38-8-46 6-46q14 0 20 10C42-36 48-28 48-17 48 0 34 7 10 7-10 7-20-4-20-20z"
        fill={skin}
      />
      <path
        d="M10-13Q28-8 46-13C42-2 32 1 25 1 17 1 12-5 10-13z"
        fill="#6d1420"
        stroke-width="2.4"
      />
      <path d="M16-11l4 6 4-5 4 6 4-6 4 5 4-6z" fill="#fff" stroke="none" />
      <path d="M39-27v1M32-27v1" />
      <path d="M5 14q8-1 13 3 1 5-5 5l-8-1" fill={skin} stroke-width="2.6" />
      <Cheek x={-3} y={-9} />
      <Eye x={7} y={-27} r={9.5} mood={mood} />
    </>
  );
}

function Triceratops({ skin, shade, light, trim, mood }: Look) {
  return (
    <>
      <Leg x={12} fill={shade} />
      <path
        d="M10-2C-10-8-28-2-34 14q-6 4-15 0C-46 30-34 37-16 37H10C28 34 28 6 10-2z"
        fill={skin}
      />
      <Leg x={-31} fill={skin} />
      <Leg x={-6} fill={skin} />
      <path
        d="M-10 10q-13-2-9-14-10-9 0-18-3-13 10-14 4-12 16-8 10-8 19 1 13-1 12 12L30 6z"
        fill={trim}
      />
      <path d="M-11-6h.1M-11-19h.1M-3-30h.1M10-36h.1M24-35h.1" stroke={light} stroke-width="5.5" />
      <path d="M27-20Q32-36 44-42 43-26 37-14z" fill="#fff8e6" />
      <path
        d="M-7-4C-7-20 4-27 17-27 30-27 37-19 39-10 47-6 49 2 48 8 46 20 30 23 18 23 2 23-7 12-7-4z"
        fill={skin}
      />
      <path d="M8-22Q9-40 20-48 22-34 19-22q-6 3-11 0z" fill="#fff8e6" />
      <path d="M35-5q3-11 11-14 2 10-2 17z" fill="#fff8e6" />
      <path d="M22 10q10 8 22 1" fill="none" />
      <Cheek x={9} y={10} />
      <Eye x={18} y={-6} r={9.5} mood={mood} />
    </>
  );
}

function Brachiosaur({ skin, shade, light, trim, mood }: Look) {
  return (
    <>
      <Leg x={10} fill={shade} />
      <path
        d="M2-24C4-6 0 3-12 3-24 3-28 14-36 14q-8 0-11-12C-53 24-38 37-18 37H8C26 37 27 16 24-20z"
        fill={skin}
      />
      <path d="M17-12C19 8 16 26 8 35 24 34 25 14 23-12z" fill={light} stroke="none" />
      <path d="M-16 12h.1M-4 14h.1M-25 21h.1M8-2h.1" stroke={trim} stroke-width="7" />
      <Leg x={-29} fill={skin} />
      <Leg x={-7} fill={skin} />
      <path d="M2-44q-4-11 5-9 4-7 9 0 8-3 6 6z" fill={trim} />
      <path
        d="M-7-29C-7-43 3-49 15-49q13 0 19 9C44-39 48-33 48-26 48-13 34-9 16-9 1-9-7-17-7-29z"
        fill={skin}
      />
      <path d="M24-21q9 7 19-1" fill="none" />
      <path d="M40-32v1" />
      <Cheek x={7} y={-18} />
      <Eye x={16} y={-33} r={9.5} mood={mood} />
    </>
  );
}

function Stegosaur({ skin, shade, light, trim, mood }: Look) {
  return (
    <>
      <path d="M-31 10l-12-11 2-14 15 4 6 10z" fill={trim} />
      <path d="M2-14l3-20 14-7 6 15-6 16z" fill={trim} />
      <path d="M-22-4l-5-23 12-15 14 13 1 18z" fill={trim} />
      <Leg x={10} fill={shade} />
      <path
        d="M20-2C12-22-22-22-31 8q-6 10-18 6C-46 32-32 37-16 37H8C26 37 30 16 20-2z"
        fill={skin}
      />
      <path d="M-30 31Q-4 22 22 27 18 35 8 35H-16z" fill={light} stroke="none" />
      <path d="M-16 2h.1M-5-4h.1M-21 13h.1" stroke={shade} stroke-width="6" />
      <Leg x={-29} fill={skin} />
      <Leg x={-6} fill={skin} />
      <path
        d="M1 1C1-13 11-20 22-20q13 0 18 11C47-7 50-1 50 5 50 18 36 22 23 22 9 22 1 14 1 1z"
        fill={skin}
      />
      <path d="M27 10q9 7 18 0" fill="none" />
      <path d="M43-1v1" />
      <Cheek x={13} y={12} />
      <Eye x={23} y={-4} r={9.5} mood={mood} />
    </>
  );
}

const SPECIES = [Tyrannosaur, Triceratops, Brachiosaur, Stegosaur];

export function DinoFigure({ seat, mood = "calm" }: { seat: number; mood?: Mood }) {
  const Species = SPECIES[seat] ?? Tyrannosaur;
  return (
    <g class="dino-ink">
      <Species {...coloursOf(seat)} mood={mood} />
    </g>
  );
}

export function Portrait({ seat, mood }: { seat: number; mood?: Mood }) {
  return (
    <svg class="dino-portrait" viewBox="-56 -60 112 112" aria-hidden="true">
      <DinoFigure seat={seat} mood={mood} />
    </svg>
  );
}
