import { remembered, save } from "./remembered";
import type { Store } from "./store";

/** Listed here, since a visit may end without loading the part that keeps one of them. */
const NAMES = [
  "access",
  "challenges.dismissed",
  "chat",
  "chat.authors",
  "chat.muted",
  "chat.read",
  "daily",
  "name",
  "random-opening",
] as const;

const resets: (() => void)[] = [];

/** Like `remembered`, for what is one person's and must not pass to the device's next user. */
export function personal<T>(
  name: (typeof NAMES)[number],
  fallback: T,
  isValid: (saved: unknown) => boolean,
): Store<T> {
  const store = remembered(name, fallback, isValid);
  resets.push(() => store.set(fallback));
  return store;
}

export function forgetPersonal(): void {
  for (const name of NAMES) save(name, null);
  for (const reset of resets) reset();
}
