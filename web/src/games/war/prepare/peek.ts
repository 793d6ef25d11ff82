import type { Spot } from "../controls/cursor";
import type { Seat } from "../controls/useSeats";

/** A mouse opens an attribute card by hovering; a finger or a key toggles it. */
export function peekHandlers({ controls, peek }: Seat, spot: Spot) {
  const isOpen = peek?.area === spot.area && peek.index === spot.index;
  const isMouse = (event: Event) => event instanceof PointerEvent && event.pointerType === "mouse";
  return {
    isOpen,
    hover: {
      // Not on entering: a card that appears under a resting mouse has not been asked about.
      onPointerMove: (event: Event) => isMouse(event) && !isOpen && controls.peek(spot),
      onPointerLeave: (event: Event) => isMouse(event) && controls.peek(null),
    },
    toggle: (event: Event) => controls.peek(isOpen && !isMouse(event) ? null : spot),
  };
}
