import { useState } from "preact/hooks";
import { Refusal } from "./http";

interface Attempt {
  busy: boolean;
  refusal: Refusal | null;
  /** Runs `work` unless an earlier run is still going, and keeps its refusal. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of a request that a button starts. */
export function useAttempt(): Attempt {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function run(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setRefusal(null);
    try {
      await work();
    } catch (error) {
      setRefusal(Refusal.from(error));
    } finally {
      setBusy(false);
    }
  }

  return { busy, refusal, run };
}
