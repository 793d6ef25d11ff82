import type { Caller } from "./caller";

export async function tourLessons(_anyone: Caller): Promise<void> {}
