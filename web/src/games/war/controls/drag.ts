import { Store } from "../../../state/store";
import type { Cell, Recruit, Side } from "../view";
import type { SeatControls } from "./seat-controls";

/** A press that travels less than this many pixels is a tap. */
const TAP_SLOP = 8;

/** What lies under a drop. Elements declare it with `dropTarget`. */
export type Target =
  | { area: "market" }
  | { area: "hand"; side: Side; slot?: number }
  | { area: "cell"; side: Side; cell: Cell };

interface Load extends Recruit {
  side: Side | null;
  onLift?(): void;
  onDrop(target: Target | null): void;
}

interface Carried {
  pointer: number;
  load: Load;
  x: number;
  y: number;
}

/** The pieces in the air, one a pointer: two players may drag on one tablet. */
export const carried = new Store<Carried[]>([]);

export function dropTarget(target: Target) {
  return { "data-drop": JSON.stringify(target) };
}

/** To a cell a piece moves, to the hand it withdraws, to the shop it is sold; on a twin it merges. */
export function pieceLoad(controls: SeatControls, slot: number, { kind, star }: Recruit): Load {
  return {
    kind,
    star,
    side: controls.side,
    onLift: () => controls.select(slot),
    onDrop(target) {
      controls.select(null);
      if (target?.area === "market") controls.sell(slot);
      else if (target?.side !== controls.side) return;
      else if (target.area === "cell") controls.dropOnCell(slot, target.cell);
      else controls.dropOnHand(slot, target.slot);
    },
  };
}

/** Follows a press, and carries `load` once it moves. A press that stays put remains a click. */
export function beginDrag(press: PointerEvent, load: Load): void {
  if (press.button !== 0) return;
  const pointer = press.pointerId;
  const listeners = new AbortController();
  const others = () => carried.value.filter((entry) => entry.pointer !== pointer);
  let isLifted = false;

  function onMove({ pointerId, clientX: x, clientY: y }: PointerEvent) {
    if (pointerId !== pointer) return;
    if (!isLifted && Math.hypot(x - press.clientX, y - press.clientY) < TAP_SLOP) return;
    if (!isLifted) load.onLift?.();
    isLifted = true;
    carried.set([...others(), { pointer, load, x, y }]);
  }

  function onEnd(event: PointerEvent) {
    if (event.pointerId !== pointer) return;
    listeners.abort();
    if (!isLifted) return;
    carried.set(others());
    swallowClick();
    load.onDrop(event.type === "pointerup" ? targetUnder(event) : null);
  }

  addEventListener("pointermove", onMove, { signal: listeners.signal });
  addEventListener("pointerup", onEnd, { signal: listeners.signal });
  addEventListener("pointercancel", onEnd, { signal: listeners.signal });
  // Chromium takes a quick drag for a fling whatever its `touch-action`, and spends the next tap on
  // stopping that.
  addEventListener("touchmove", (event) => isLifted && event.preventDefault(), {
    passive: false,
    signal: listeners.signal,
  });
}

function targetUnder({ clientX, clientY }: PointerEvent): Target | null {
  const element = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
  return JSON.parse(element?.getAttribute("data-drop") ?? "null");
}

/** A drag that ends where it began would also click. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
