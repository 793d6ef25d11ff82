import { oneOf, remembered } from "../state/remembered";
import type { Sound } from "./sound";
import { Synth } from "./synth";

export const muted = remembered<boolean>("muted", false, oneOf([true, false]));

let synth: Synth | undefined;
let hadGesture = false;

/** Always safe to call. Silent when muted, in a hidden tab and before the first user gesture. */
export function play(sound: Sound, delayMs = 0): void {
  if (muted.value || document.hidden || !hadGesture || !("AudioContext" in window)) return;
  synth ??= new Synth();
  for (const tone of sound) synth.start(tone, delayMs);
}

/** Stops all that is sounding or waiting to. */
export function silence(): void {
  synth?.silence();
}

function noteGesture(event: Event): void {
  // Not every key press counts as a gesture; where the browser can say, it decides.
  hadGesture ||= navigator.userActivation?.hasBeenActive ?? event.isTrusted;
  synth?.wake();
}

addEventListener("click", noteGesture, { capture: true });
addEventListener("keydown", noteGesture, { capture: true });
muted.subscribe(silence);
