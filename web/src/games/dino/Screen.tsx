import "./screen.css";
import "./panels/panels.css";
import "./panels/overlays.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLanguage } from "../../i18n/language";
import { silence } from "../../sound";
import type { BoardProps } from "../game";
import { Island } from "./board/Island";
import { type Offer, offersOf, usePadKeys } from "./controls";
import { Ending } from "./panels/Ending";
import { FatalStepDialog } from "./panels/FatalStepDialog";
import { Notices } from "./panels/Notices";
import { Pad } from "./panels/Pad";
import { ExpeditionLegend, Legend, NextPlayer, Progress } from "./panels/Progress";
import { Scores } from "./panels/Scores";
import { playEnding, playExpedition, playScene } from "./sounds";
import { sceneOf } from "./timing";
import type { DinoView } from "./view";

export function Screen(props: BoardProps<DinoView>) {
  const { table, names, pending, settled, act, onSettled, catchUp } = props;
  const { view, outcome } = table;
  const legal = offersOf(table, names, useLanguage());
  const sent = legal.find(({ action }) => action === pending[0]?.action);
  const offers = pending.length > 0 ? [] : legal;
  const scene = sceneOf(props);
  const [mover] = table.to_act;
  const nextDino = mover === undefined ? undefined : view.dinos[mover];
  const own = table.mine.find(({ seat }) => seat === mover) ?? table.mine[0];
  const [risked, setRisked] = useState<Offer | null>(null);

  function commit({ seat, action }: Offer) {
    setRisked(null);
    // Whoever moves has seen enough of the turn before.
    onSettled();
    act(seat, action);
  }

  function choose(offer: Offer) {
    if (offer.fatal) setRisked(offer);
    else commit(offer);
  }

  usePadKeys((key) => {
    const offer = offers.find((each) => each.key === key);
    if (offer) choose(offer);
    else catchUp();
  });
  useLayoutEffect(() => setRisked(null), [table.log.length, table.status]);
  useLayoutEffect(() => silence, []);
  useLayoutEffect(() => {
    if (!scene) return;
    // In a lesson the rivals mostly stand still, which is not worth waiting for.
    const isIdle = scene.action === "wait" && scene.eruptions.length === 0;
    if (props.isLesson && isIdle) return onSettled();
    playScene(scene);
    if (view.expedition) playExpedition(scene, view.dinos[scene.seat]?.home ?? false);
    if (outcome) playEnding(outcome.winners.length > 0, scene.at.end);
  }, [scene?.number]);

  return (
    <div class="dino-screen">
      <Scores table={table} names={names} clockOf={props.clockOf} presenceOf={props.presenceOf} />
      <div class="dino-board" onPointerDown={catchUp}>
        <Island
          view={view}
          scene={scene}
          names={names}
          mover={mover}
          offers={offers}
          sent={sent}
          onChoose={choose}
        />
        {outcome && settled && table.ending !== "cancelled" ? (
          <Ending view={view} winners={outcome.winners} names={names} />
        ) : (
          <Notices view={view} scene={scene} names={names} watched={own && view.dinos[own.seat]} />
        )}
      </div>
      <div class="dino-controls">
        <Progress view={view} />
        <Pad seat={mover ?? 0} offers={offers} sent={sent} onChoose={choose} />
        {mover !== undefined && nextDino && (
          <NextPlayer
            view={view}
            seat={mover}
            dino={nextDino}
            name={names[mover] ?? ""}
            isLocal={table.mine.some(({ seat }) => seat === mover)}
            hasHint={!props.isCoached}
          />
        )}
        {view.expedition ? <ExpeditionLegend points={view.expedition.points} /> : <Legend />}
      </div>
      {risked?.fatal && (
        <FatalStepDialog
          seat={risked.seat}
          name={names[risked.seat] ?? ""}
          death={risked.fatal}
          onConfirm={() => commit(risked)}
          onClose={() => setRisked(null)}
        />
      )}
    </div>
  );
}
