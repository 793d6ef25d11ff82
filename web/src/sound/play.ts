import { oneOf, remembered } from "../state/remembered";
import type { Sound } from "./sound";
import { Synth } from "./synth";

export const muted = remembered<boolean>("muted", false, oneOf([true, false]));

let synth: Synth | undefined;

/** Always safe to call. Silent when muted, in a hidden tab and before the first user gesture. */
export function play(sound: Sound, delayMs = 0): void {
  if (muted.value || document.hidden) return;
  for (const tone of sound) synth?.start(tone, delayMs);
}

/** Stops all that is sounding or waiting to. */
export function silence(): void {
  synth?.silence();
}

/** iOS lets audio begin only while a gesture is being handled; an earlier one does not count. */
function unlock(event: Event): void {
  // Not every key press counts as a gesture; where the browser can say, it decides.
  const isGesture =
    "userActivation" in navigator ? navigator.userActivation.isActive : event.isTrusted;
  if (!isGesture || muted.value || !("AudioContext" in window)) return;
  synth ??= new Synth();
  synth.wake();
}

// A tap on what is not a control makes no click on iOS.
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true });
}
// The click that unmutes is still muted on its way down.
addEventListener("click", unlock);
muted.subscribe(silence);

/** Like `play`, but heard from a hidden tab too. */
export function ring(sound: Sound): void {
  for (const tone of muted.value ? [] : sound) synth?.start(tone, 0);
}
