import { melody, play, type Sound } from "../../sound";
import type { Scene } from "./timing";
import type { Surprise } from "./view";

const WAIT: Sound = [{ wave: "sine", from: 200, to: 170, ms: 90, volume: 0.25 }];
const CAPTURE = melody([523, 659, 784], 70, { wave: "triangle", ms: 200 });
const SIZZLE: Sound = [{ wave: "noise", from: 7000, to: 2000, ms: 450, volume: 0.35 }];
const DEATH = melody([392, 330, 262, 196], 120, { wave: "square", ms: 170, volume: 0.16 });
const IMPACT: Sound = [
  { wave: "noise", from: 1800, to: 80, ms: 600, volume: 0.9 },
  { wave: "sine", from: 120, to: 35, ms: 450, volume: 0.9 },
];
const ERUPTION: Sound = [
  { wave: "noise", from: 420, to: 90, ms: 600, volume: 0.6 },
  { wave: "sine", from: 110, to: 260, ms: 110, at: 380, volume: 0.35 },
];
const SURPRISES: Record<Surprise, Sound> = {
  food: melody([440, 587], 90, { wave: "triangle", ms: 140 }),
  rock: [
    { wave: "triangle", from: 170, to: 70, ms: 220, volume: 0.8 },
    { wave: "noise", from: 900, to: 200, ms: 120 },
  ],
  star: melody([784, 988, 1175, 1568], 65, { wave: "sine", ms: 260, volume: 0.4 }),
  meteor: [{ wave: "sawtooth", from: 1300, to: 180, ms: 650, volume: 0.2 }],
};
const MUNCH = melody([660, 880], 60, { wave: "sine", ms: 90, volume: 0.35 });
const BUMP: Sound = [
  { wave: "noise", from: 1400, to: 200, ms: 110, volume: 0.7 },
  { wave: "triangle", from: 140, to: 520, ms: 320, at: 40, volume: 0.5 },
];
const YELP = melody([880, 740, 880], 110, { wave: "square", ms: 90, volume: 0.12 });
const CRACKING = melody([2600, 1700, 2200], 55, { wave: "noise", ms: 45, volume: 0.35 });
const HOMECOMING = melody([392, 523, 659, 784], 85, { wave: "triangle", ms: 240 });
const VICTORY = melody([523, 659, 784, 1047, 784, 1047], 115, { wave: "triangle", ms: 320 });
const NO_WINNER = melody([392, 349, 311, 262], 190, { wave: "triangle", ms: 380 });

/** Each dino hops on a note of its own. */
function hop(seat: number): Sound {
  const from = [262, 196, 392, 330][seat] ?? 262;
  return [{ wave: "sine", from, to: from * 1.8, ms: 130, volume: 0.4 }];
}

export function playScene(scene: Scene): void {
  const { at } = scene;
  if (scene.action === "wait") play(WAIT);
  else play(scene.action === "capture" ? CAPTURE : hop(scene.seat));
  if (scene.surprise) play(SURPRISES[scene.surprise], at.arrival);
  if (scene.surprise === "meteor") play(IMPACT, at.impact);
  if (scene.spent_star || scene.burned) play(SIZZLE, at.landing);
  if (scene.burned) play(DEATH, at.landing);
  if (scene.eruptions.length > 0) play(ERUPTION, at.eruption);
  if (scene.trapped.length > 0) play(DEATH, at.trap);
}

/** What an expedition adds to a turn's sounds. */
export function playExpedition(scene: Scene, isHome: boolean): void {
  const { at, caught = [] } = scene;
  if (scene.ate_fruit) play(MUNCH, at.arrival);
  if (scene.bump) play(BUMP, at.impact);
  if (scene.scorched) play([...SIZZLE, ...YELP], at.landing);
  if (isHome) play(HOMECOMING, at.landing);
  if (caught.length > 0) play([...SIZZLE, ...YELP], at.lava);
  if (scene.newCracks.length > 0) play(CRACKING, at.trap);
}

export function playEnding(hasWinner: boolean, delayMs: number): void {
  play(hasWinner ? VICTORY : NO_WINNER, delayMs);
}
