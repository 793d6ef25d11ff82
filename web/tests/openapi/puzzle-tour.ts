import type { Caller } from "./caller";

export async function tourPuzzles(_anyone: Caller): Promise<void> {}
