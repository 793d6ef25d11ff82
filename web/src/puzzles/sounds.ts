import type { PuzzleVerdict } from "../api/types";
import { melody, type Sound } from "../sound";

export const VERDICT_SOUNDS: Record<PuzzleVerdict["verdict"], Sound> = {
  right: melody([587, 784], 80, { wave: "triangle", ms: 150, volume: 0.35 }),
  wrong: melody([247, 196], 130, { wave: "triangle", ms: 220, volume: 0.4 }),
  solved: melody([523, 659, 784, 1047], 95, { wave: "triangle", ms: 280 }),
  shown: [],
};
