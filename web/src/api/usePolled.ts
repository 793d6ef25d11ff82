import { useEffect } from "preact/hooks";
import { Store, useStore } from "../state/store";
import { useLastFetched } from "./useFetched";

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
    const poll = () => document.hidden || pollNow();
    const timer = setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [ask]);
  return useLastFetched(`${key} ${ask}`, load);
}
