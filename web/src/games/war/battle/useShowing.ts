import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps, Step } from "../../game";
import type { Battle, WarView } from "../view";
import { OPENING, type Progress } from "./projector";

/** A battle on the screen. */
export interface Showing extends Progress {
  battle: Battle;
  isPaused: boolean;
  /** Only for a battle watched again, which holds up nobody else. */
  togglePause?(): void;
  onProgress(progress: Progress): void;
  end(): void;
}

/** The battle that this step brings. A page that has just opened goes straight to the present. */
export function freshBattle({ table, previous }: Step<WarView>): Battle | null {
  const { battle } = table.view;
  return previous && battle?.round !== previous.view.battle?.round ? battle : null;
}

/** The battle to play now, if any, and a way to watch the last one again. */
export function useShowing(board: BoardProps<WarView>): [Showing | null, replay: () => void] {
  const last = board.table.view.battle;
  const [replayed, setReplayed] = useState<Battle | null>(null);
  const [reached, setReached] = useState<Progress & { battle: Battle }>();
  const fresh = board.settled ? null : freshBattle(board);
  const battle = fresh ?? (replayed?.round === last?.round ? replayed : null);
  const [isReplayPaused, setReplayPaused] = useState(false);

  useLayoutEffect(() => setReplayPaused(board.paused), [board.paused]);
  useLayoutEffect(() => setReplayed(null), [last?.round]);

  function replay() {
    setReplayPaused(false);
    setReached(undefined);
    setReplayed(last);
  }

  if (!battle) return [null, replay];
  const showing: Showing = {
    ...(reached?.battle === battle ? reached : OPENING),
    battle,
    isPaused: fresh ? board.paused : isReplayPaused,
    togglePause: fresh ? undefined : () => setReplayPaused(!isReplayPaused),
    onProgress: (progress) => setReached({ ...progress, battle }),
    end: fresh ? board.onSettled : () => setReplayed(null),
  };
  return [showing, replay];
}
