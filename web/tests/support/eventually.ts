import { setTimeout as pause } from "node:timers/promises";

const POLL_MS = 20;
const PATIENCE_MS = 60_000;

/** Asks until `probe` gives something other than false, null or undefined. */
export async function eventually<T>(
  what: string,
  probe: () => T | Promise<T>,
): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`);
}
