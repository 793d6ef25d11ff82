/** One note or burst. It starts at full volume and fades to silence. */
export interface Tone {
  /** For `noise`, the pitch is the cut-off of a low-pass filter. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** The pitch at the start, in hertz. */
  from: number;
  /** The pitch that it slides to; by default it holds. */
  to?: number;
  ms: number;
  /** Milliseconds after the start of the sound; 0 by default. */
  at?: number;
  /** From 0 to 1; 0.5 by default. */
  volume?: number;
}

export type Sound = readonly Tone[];

/** One tone for each of `pitches`, `gapMs` apart. */
export function melody(pitches: number[], gapMs: number, voice: Omit<Tone, "from">): Sound {
  return pitches.map((from, index) => ({ ...voice, from, at: (voice.at ?? 0) + index * gapMs }));
}
