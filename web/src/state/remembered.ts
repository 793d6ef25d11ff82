import { Store } from "./store";

/** A store kept in this browser between visits. A saved value that fails `isValid` is ignored. */
export function remembered<T>(
  name: string,
  fallback: T,
  isValid: (saved: unknown) => boolean,
): Store<T> {
  const key = `tabuleiro.${name}`;
  const saved = load(key);
  const store = new Store(isValid(saved) ? (saved as T) : fallback);
  store.subscribe((value) => save(key, value));
  return store;
}

/** A validator that accepts exactly these values. */
export function oneOf(values: readonly unknown[]): (saved: unknown) => boolean {
  return (saved) => values.includes(saved);
}

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage may be blocked or full; the choice then lasts for this visit only.
  }
}
