import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "../../../i18n/language";
import { Bang, Flame } from "../art/expedition";
import { coloursOf } from "../art/palette";
import { Egg } from "../art/scenery";
import { Bones, Emblem, Fort, SURPRISE_ART } from "../art/things";
import type { Scene } from "../timing";
import { type Dino, type DinoView, rowOf } from "../view";
import { type Notice, noticesOf, signed } from "../wording";

const SHOWN_MS = 3200;
const MOST_SHOWN = 2;
const PICTURES = { ...SURPRISE_ART, egg: Egg, fort: Fort, bones: Bones, flame: Flame, bang: Bang };

interface NoticesProps {
  view: DinoView;
  scene: Scene | null;
  names: string[];
  /** The dino that they must not cover. */
  watched: Dino | undefined;
}

type Posted = Notice & { id: string };

/** Each notice outlives its turn, so that a quick bot does not snatch it away. */
function usePosted({ view, scene, names }: NoticesProps): Posted[] {
  const language = useLanguage();
  const [posted, setPosted] = useState<Posted[]>([]);
  const timers = useRef(new Set<number>()).current;

  function later(delayMs: number, change: (shown: Posted[]) => Posted[]) {
    const timer = setTimeout(() => {
      timers.delete(timer);
      setPosted(change);
    }, delayMs);
    timers.add(timer);
  }

  useLayoutEffect(() => {
    if (!scene) return;
    for (const [index, notice] of noticesOf(scene, view, names, language).entries()) {
      const id = `${scene.number}-${index}`;
      // A replay may come back to a turn whose notice is still up.
      const without = (shown: Posted[]) => shown.filter((other) => other.id !== id);
      later(notice.at, (shown) => [{ ...notice, id }, ...without(shown)].slice(0, MOST_SHOWN));
      later(notice.at + SHOWN_MS, without);
    }
  }, [scene?.number]);
  useLayoutEffect(() => () => timers.forEach(clearTimeout), []);
  return posted;
}

/** Cards over the board, newest first. The live region says the same, so they are not read out. */
export function Notices(props: NoticesProps) {
  const { view, watched } = props;
  const posted = usePosted(props);
  const isLow = watched !== undefined && rowOf(view, watched.cell) < view.size / 3;
  return (
    <div class="dino-notices" data-low={isLow} aria-hidden="true">
      {posted.map(({ id, seat, picture, title, effect, points }) => {
        const Art = PICTURES[picture];
        return (
          <div key={id} class="dino-notice" style={{ "--skin": coloursOf(seat).skin }}>
            <Emblem>
              <Art seat={seat} />
            </Emblem>
            <p>
              <strong>{title}</strong>{" "}
              <small>
                <bdi>{props.names[seat]}</bdi> · {effect}
              </small>
            </p>
            {points !== undefined && <b data-loss={points < 0}>{signed(points)}</b>}
          </div>
        );
      })}
    </div>
  );
}
