import { melody, type Sound } from "../../sound";

export const sounds = {
  buy: melody([988, 1319], 60, { wave: "square", ms: 110, volume: 0.2 }),
  sell: melody([1319, 988, 784], 50, { wave: "square", ms: 90, volume: 0.18 }),
  place: [{ wave: "triangle", from: 210, to: 80, ms: 120, volume: 0.8 }],
  withdraw: [{ wave: "triangle", from: 180, to: 420, ms: 110 }],
  reroll: [0, 60, 120].map((at) => ({
    wave: "noise" as const,
    from: 3000,
    to: 1200,
    ms: 45,
    at,
    volume: 0.3,
  })),
  merge: melody([523, 784, 1047, 1568], 70, { wave: "triangle", ms: 260 }),
  ready: melody([392, 587], 90, { wave: "triangle", ms: 180 }),
  refused: melody([150, 120], 90, { wave: "square", ms: 90, volume: 0.2 }),
  charge: melody([294, 294, 392, 587], 110, { wave: "sawtooth", ms: 220, volume: 0.25 }),
  blow: [
    { wave: "noise", from: 4200, to: 500, ms: 80, volume: 0.4 },
    { wave: "square", from: 1250, to: 900, ms: 50, volume: 0.08 },
  ],
  arrow: [{ wave: "triangle", from: 760, to: 260, ms: 70, volume: 0.2 }],
  spell: [{ wave: "sine", from: 300, to: 1200, ms: 260, volume: 0.25 }],
  shield: [{ wave: "square", from: 1900, to: 1750, ms: 90, volume: 0.08 }],
  volley: melody([880, 1175], 45, { wave: "triangle", ms: 60, volume: 0.2 }),
  rage: [{ wave: "sawtooth", from: 70, to: 170, ms: 420, volume: 0.35 }],
  burst: [{ wave: "noise", from: 1500, to: 90, ms: 320, volume: 0.5 }],
  flight: [
    { wave: "noise", from: 400, to: 2600, ms: 600, volume: 0.25 },
    { wave: "sawtooth", from: 1700, to: 1100, ms: 240, volume: 0.08 },
  ],
  mend: melody([784, 988, 1319], 60, { wave: "sine", ms: 160, volume: 0.18 }),
  stun: [
    { wave: "triangle", from: 120, to: 40, ms: 220, volume: 0.8 },
    ...melody([1568, 1319, 1568], 80, { wave: "sine", ms: 80, at: 120, volume: 0.12 }),
  ],
  pierce: [{ wave: "sawtooth", from: 2200, to: 500, ms: 110, volume: 0.12 }],
  hit: [{ wave: "noise", from: 900, to: 200, ms: 70, volume: 0.35 }],
  fall: [
    { wave: "sawtooth", from: 260, to: 55, ms: 300, volume: 0.3 },
    ...melody([1319, 1760], 70, { wave: "square", ms: 110, at: 200, volume: 0.14 }),
  ],
  victory: melody([523, 659, 784, 1047], 110, { wave: "triangle", ms: 320 }),
  defeat: melody([392, 349, 311, 262], 150, { wave: "triangle", ms: 320 }),
  draw: melody([440, 440], 170, { wave: "triangle", ms: 260 }),
} satisfies Record<string, Sound>;
