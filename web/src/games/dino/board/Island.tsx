import "./island.css";
import "./motion.css";
import { useLanguage } from "../../../i18n/language";
import { Portrait } from "../art/dinos";
import { coloursOf } from "../art/palette";
import { Bones, Emblem } from "../art/things";
import type { Offer } from "../controls";
import { OfferMarks } from "../panels/OfferMarks";
import type { Scene } from "../timing";
import { type Bump, columnOf, type DinoView, goalOf, rowOf } from "../view";
import { cellName, surveyOf } from "../wording";
import { Countdowns, Cracks } from "./Cracks";
import { At, CELL, offsetOf, SHORE } from "./drawing";
import { Effects } from "./Effects";
import { Ground } from "./Ground";
import { Herd } from "./Herd";
import { Landmarks } from "./Landmarks";
import { Lava } from "./Lava";

interface IslandProps {
  view: DinoView;
  scene: Scene | null;
  names: string[];
  mover: number | undefined;
  offers: Offer[];
  /** The action that is on its way to the server. */
  sent: Offer | undefined;
  onChoose(offer: Offer): void;
}

/** The board, with a button on each cell that the player may choose. */
export function Island({ view, scene, names, mover, offers, sent, onChoose }: IslandProps) {
  const language = useLanguage();
  const t = language.dinoBoard;
  const side = view.size * CELL + 2 * SHORE;
  const whereabouts = view.dinos.map((dino, seat) =>
    dino.death
      ? `${names[seat]}: ${t.out}.`
      : t.whereabouts(
          names[seat] ?? "",
          cellName(view, dino.cell, t),
          cellName(view, goalOf(dino), t),
        ),
  );
  const grid = { "--cells": view.size, inset: `${(100 * SHORE) / side}%` };

  return (
    <>
      <svg
        class="dino-island"
        viewBox={`${-SHORE} ${-SHORE} ${side} ${side}`}
        role="img"
        aria-label={[t.board, ...whereabouts].join(" ")}
      >
        <Ground view={view} />
        <Cracks view={view} scene={scene} />
        <Lava view={view} scene={scene} />
        {offers[0] && <Guides view={view} seat={offers[0].seat} offers={offers} />}
        <Landmarks view={view} scene={scene} />
        <Herd view={view} scene={scene} mover={mover} />
        <Countdowns view={view} scene={scene} />
        {scene && <Effects view={view} scene={scene} />}
      </svg>
      {view.expedition && (
        <ul class="visually-hidden" aria-label={language.expedition.survey}>
          {surveyOf(view, language).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <div class="dino-targets" style={grid}>
        {sent && (
          <span data-pending="true" style={placeOf(view, sent.cell)}>
            <Portrait seat={sent.seat} />
          </span>
        )}
        {/* Waiting is left to the pad: a stray tap on one's own dino would lose the race. */}
        {offers
          .filter(({ action }) => action !== "wait")
          .map((offer) => (
            <button
              key={offer.cell}
              type="button"
              tabIndex={-1}
              aria-label={cellName(view, offer.cell, t)}
              data-cell={offer.cell}
              style={placeOf(view, offer.cell)}
              onClick={() => onChoose(offer)}
            >
              {offer.fatal && (
                <Emblem>
                  <Bones />
                </Emblem>
              )}
              <OfferMarks offer={offer} />
            </button>
          ))}
      </div>
    </>
  );
}

function placeOf(view: DinoView, cell: number) {
  return { gridRow: `${rowOf(view, cell) + 1}`, gridColumn: `${columnOf(view, cell) + 1}` };
}

/** Lights the cells within reach and rings the dino's goal. */
function Guides({ view, seat, offers }: { view: DinoView; seat: number; offers: Offer[] }) {
  const dino = view.dinos[seat];
  const steps = offers.filter(({ key }) => key !== "centre");
  return (
    <>
      {steps.map(({ cell, fatal, burns }) => (
        <At key={cell} view={view} cell={cell}>
          <rect
            class="dino-reach"
            data-fatal={fatal !== null}
            data-burns={burns}
            x="-43"
            y="-43"
            width="86"
            height="86"
            rx="20"
          />
        </At>
      ))}
      {steps.map(({ bump }) => bump && <Shove key={bump.to} view={view} bump={bump} />)}
      {dino && (
        <At view={view} cell={goalOf(dino)}>
          <circle class="dino-goal" r="62" stroke={coloursOf(seat).skin} />
        </At>
      )}
    </>
  );
}

/** Points into the cell where a bump would leave the rival. */
function Shove({ view, bump }: { view: DinoView; bump: Bump }) {
  const { x, y } = offsetOf(view, bump.to, bump.from);
  return (
    <At view={view} cell={bump.to}>
      <path
        class="dino-shove"
        transform={`rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}
        d="M-48-12h26v-18l38 30-38 30v-18h-26z"
      />
    </At>
  );
}
