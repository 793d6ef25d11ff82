import type { Caller } from "./caller";

export async function tourArchive(_anyone: Caller): Promise<void> {}
