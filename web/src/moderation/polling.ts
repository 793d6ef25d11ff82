import { useEffect } from "preact/hooks";
import { useLastFetched } from "../api/useFetched";
import { Store, useStore } from "../state/store";

const POLL_MS = 10_000;

const asks = new Store(0);

/** Has every `usePolled` on the page load again, as after an admin's own action. */
export function pollNow(): void {
  asks.set(asks.value + 1);
}

/** Like `useLastFetched`, and again every few seconds while the page is in view. */
export function usePolled<T>(key: string, load: () => Promise<T>) {
  const ask = useStore(asks);
  useEffect(() => {
    // Each ask starts the wait anew, so several users of this hook keep one pace.
    const timer = setInterval(() => document.hidden || pollNow(), POLL_MS);
    return () => clearInterval(timer);
  }, [ask]);
  return useLastFetched(`${key} ${ask}`, load);
}
