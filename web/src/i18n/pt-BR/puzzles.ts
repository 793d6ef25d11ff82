import type * as en from "../en/puzzles";

export const puzzles = {} satisfies typeof en.puzzles;
