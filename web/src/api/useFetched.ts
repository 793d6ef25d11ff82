import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "./http";

const RETRY_MS = 1500;

interface Fetched<T> {
  value: T | null;
  refusal: Refusal | null;
}

/** Loads a value once for each `key`, trying again while the server is out of reach. */
export function useFetched<T>(key: string, load: () => Promise<T>): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T> & { key: string }>();

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function attempt() {
      try {
        const value = await load();
        if (wanted) setFetched({ key, value, refusal: null });
      } catch (error) {
        if (!wanted) return;
        const refusal = Refusal.from(error);
        setFetched({ key, value: null, refusal });
        if (refusal.isTemporary) timer = setTimeout(attempt, RETRY_MS);
      }
    }
    void attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  return fetched?.key === key ? fetched : { value: null, refusal: null };
}

/** Like `useFetched`, but the previous key's value stays until the new one's answer arrives. */
export function useLastFetched<T>(key: string, load: () => Promise<T>): Fetched<T> {
  const fetched = useFetched(key, load);
  const last = useRef(fetched);
  if (fetched.value !== null || fetched.refusal) last.current = fetched;
  return last.current;
}
