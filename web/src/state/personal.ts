import { remembered } from "./remembered";
import type { Store } from "./store";

const resets: (() => void)[] = [];

/** Like `remembered`, for what is one person's and must not pass to the device's next user. */
export function personal<T>(
  name: string,
  fallback: T,
  isValid: (saved: unknown) => boolean,
): Store<T> {
  const store = remembered(name, fallback, isValid);
  resets.push(() => store.set(fallback));
  return store;
}

export function forgetPersonal(): void {
  for (const reset of resets) reset();
}
