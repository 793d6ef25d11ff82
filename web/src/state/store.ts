import { useLayoutEffect, useState } from "preact/hooks";

/** Typed as a method, so that a store of a narrower type can stand for one of a wider. */
type Listener<T> = { hear(value: T): void }["hear"];

/**
 * A value that components can follow with `useStore`. @preact/signals would add 7.7 kB to the page
 * in place of these 0.3 kB, and keeps quiet about an equal value, which `sessionEnded` must repeat.
 */
export class Store<T> {
  private readonly listeners = new Set<Listener<T>>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** The store's value; the component renders again when it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    setSeen(store.value);
    return store.subscribe(setSeen);
  }, [store]);
  return store.value;
}
