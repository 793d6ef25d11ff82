export interface Colours {
  skin: string;
  shade: string;
  light: string;
  /** Spikes, frills, plates and spots. */
  trim: string;
}

export const OUTLINE = "#33190f";

const RED: Colours = { skin: "#ea4a35", shade: "#b92f24", light: "#ffd9ae", trim: "#ffb03a" };
const BROWN: Colours = { skin: "#a5693c", shade: "#7a4524", light: "#efd0a0", trim: "#e08a45" };
const YELLOW: Colours = { skin: "#ffd133", shade: "#dd9f14", light: "#fff4c2", trim: "#f2862b" };
const GREEN: Colours = { skin: "#27ad68", shade: "#16784a", light: "#d5f5b5", trim: "#8f62d9" };

export function coloursOf(seat: number): Colours {
  return [RED, BROWN, YELLOW, GREEN][seat] ?? RED;
}
