import { useLayoutEffect } from "preact/hooks";
import { focusCameByTab, isForTheBoard } from "../ui/page-keys";

export type Jump = "first" | "previous" | "next" | "last";

const JUMPS: Record<string, Jump> = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
};

/** Follows the arrows, Home and End wherever they are pressed on the page. */
export function useReplayKeys(jump: (where: Jump) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const where = JUMPS[event.key];
      // A grid that was reached by Tab keeps its arrows, so that its cells can still be read.
      const isInGrid = document.activeElement?.closest('[role="grid"]');
      if (!where || !isForTheBoard(event) || (isInGrid && focusCameByTab())) return;
      event.preventDefault();
      event.stopPropagation();
      jump(where);
    }
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, [jump]);
}
