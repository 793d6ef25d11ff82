import { useRef } from "preact/hooks";
import { useStore } from "../../../state/store";
import { Character } from "../art/Character";
import { carried } from "../controls/drag";

/** The pieces being dragged, each under its pointer. */
export function Carried() {
  const entries = useStore(carried);
  const layer = useRef<HTMLDivElement>(null);
  const origin = entries.length > 0 ? layer.current?.getBoundingClientRect() : undefined;
  return (
    <div class="war-carried" ref={layer}>
      {origin &&
        entries.map(({ pointer, load, x, y }) => (
          <div key={pointer} style={{ translate: `${x - origin.x}px ${y - origin.y}px` }}>
            <Character kind={load.kind} side={load.side} star={load.star} />
          </div>
        ))}
    </div>
  );
}
