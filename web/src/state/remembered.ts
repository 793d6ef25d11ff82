import { Store } from "./store";

const PREFIX = "tabuleiro.";

/** A store kept in this browser between visits. A saved value that fails `isValid` is ignored. */
export function remembered<T>(
  name: string,
  fallback: T,
  isValid: (saved: unknown) => boolean,
): Store<T> {
  const saved = load(name);
  const store = new Store(isValid(saved) ? (saved as T) : fallback);
  store.subscribe((value) => save(name, value));
  return store;
}

/** A validator that accepts exactly these values. */
export function oneOf(values: readonly unknown[]): (saved: unknown) => boolean {
  return (saved) => values.includes(saved);
}

function load(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

export function save(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage may be blocked or full; the choice then lasts for this visit only.
  }
}
