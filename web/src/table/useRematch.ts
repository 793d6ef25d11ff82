import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/navigation";
import type { Replay } from "../replay/replay";
import type { Frame } from "./session/playback";

/**
 * Goes to the rematch when it is agreed. Whoever opens an old game stays there, and so does a
 * spectator who is in the middle of the replay.
 */
export function useRematch({ table, settled }: Frame, replay: Replay): void {
  const [wasAgreed] = useState(table.rematch !== null);
  const next = settled && !wasAgreed ? table.rematch : null;
  useEffect(() => {
    const isMidway = (replay.position.value ?? table.log.length) < table.log.length;
    if (next && (table.mine.length > 0 || !isMidway)) navigate(`/t/${next}`);
  }, [next]);
}
