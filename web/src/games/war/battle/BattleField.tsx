import "./battle.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLanguage } from "../../../i18n/language";
import { Character } from "../art/Character";
import type { WarView } from "../view";
import { Projector } from "./projector";
import { RoundResult } from "./RoundResult";
import { Timeline } from "./timeline";
import type { Showing } from "./useShowing";

/** Renders the pieces; a `Projector` moves them. Key it by the battle's round. */
export function BattleField({ view, showing }: { view: WarView; showing: Showing }) {
  const t = useLanguage().warBoard;
  const { battle, act } = showing;
  const troops = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const isPaused = useRef(false);
  isPaused.current = showing.isPaused;

  useLayoutEffect(() => {
    if (!troops.current || !canvas.current) return;
    const projector = new Projector(new Timeline(battle, view.figures), {
      pieces: [...troops.current.querySelectorAll<HTMLElement>(".war-fighter")],
      canvas: canvas.current,
      columns: view.columns,
      rows: view.rows,
      nameOf: (ability) => t.abilities[ability].name,
      isPaused: () => isPaused.current,
      onProgress: showing.onProgress,
      onEnd: showing.end,
    });
    projector.start();
    return () => projector.stop();
  }, [battle]);

  return (
    <>
      <div class="war-troops" ref={troops} role="img" aria-label={t.battleOf(battle.round)}>
        {battle.pieces.map(({ kind, seat, star }, index) => (
          <div key={index} class="war-fighter war-standing" data-side={seat} data-kind={kind}>
            <Character kind={kind} side={seat} star={star} />
          </div>
        ))}
        <canvas class="war-effects" ref={canvas} />
      </div>
      {act === "opening" && <p class="war-banner war-cry">{t.fight}</p>}
      {act === "result" && (
        <div class="war-banner">
          <RoundResult battle={battle} />
        </div>
      )}
    </>
  );
}
