import type { DinoExpedition } from "../../../api/types";
import { useLanguage } from "../../../i18n/language";
import { MuteButton } from "../../../sound/MuteButton";
import { Portrait } from "../art/dinos";
import { Bang, Countdown, CrackedGround, Flame, Fruit } from "../art/expedition";
import { Emblem, SURPRISE_ART } from "../art/things";
import { type Dino, type DinoView, isOnEgg, roundsToLava, type Surprise } from "../view";
import { signed } from "../wording";

const LEGEND: [Surprise, string][] = [
  ["star", "+50"],
  ["food", "+10"],
  ["rock", "−10"],
  ["meteor", "−20"],
];

/** The round and what an egg is worth now. */
export function Progress({ view }: { view: DinoView }) {
  const t = useLanguage().dinoBoard;
  return (
    <div class="dino-progress">
      <p>
        <small>{t.round}</small> <b>{view.round}</b>
        <small>/{view.last_round}</small>
      </p>
      <p>
        <small>{t.eggValue}</small> <b>{view.egg_value}</b>
        <small> pts</small>
      </p>
      <MuteButton />
    </div>
  );
}

interface NextPlayerProps {
  view: DinoView;
  seat: number;
  dino: Dino;
  name: string;
  /** Whether the dino is played at this screen. */
  isLocal: boolean;
  /** Whether to say where to go. */
  hasHint: boolean;
}

export function NextPlayer({ view, seat, dino, name, isLocal, hasHint }: NextPlayerProps) {
  const { dinoBoard: t, expedition } = useLanguage();
  const errand = dino.has_egg ? "fort" : "egg";
  const isInDanger = roundsToLava(view, dino.cell) === 1;
  const hint = isInDanger ? expedition.getOff : t.hints[isOnEgg(dino) ? "capture" : errand];
  return (
    <div class="dino-next" data-local={isLocal}>
      <Portrait key={seat} seat={seat} />
      <p>
        <small>{t.nextPlayer}</small> <strong>{name}</strong>{" "}
        {isLocal && hasHint && <span>{hint}</span>}
      </p>
    </div>
  );
}

/** A reminder of the four surprises. */
export function Legend() {
  const t = useLanguage().dinoBoard;
  return (
    <ul class="dino-legend" aria-label={t.boxesHold}>
      {LEGEND.map(([surprise, points]) => {
        const Art = SURPRISE_ART[surprise];
        const { name, effect } = t.surprises[surprise];
        return (
          <li key={surprise} title={effect}>
            <Emblem>
              <Art />
            </Emblem>
            <small>{name}</small> <b>{points}</b>
          </li>
        );
      })}
    </ul>
  );
}

/** A reminder of what an expedition adds. */
export function ExpeditionLegend({ points }: Pick<DinoExpedition, "points">) {
  const { legend: t, lavaIn } = useLanguage().expedition;
  const crack = (
    <>
      <CrackedGround rounds={2} />
      <Countdown rounds={2} />
    </>
  );
  const entries = [
    { art: <Fruit />, name: t.fruit, worth: signed(points.fruit) },
    { art: <Bang />, name: t.bump, worth: signed(points.bump) },
    { art: <Flame />, name: t.burn, worth: signed(-points.burn) },
    { art: crack, name: t.crack, worth: "2", title: lavaIn(2) },
  ];
  return (
    <ul class="dino-legend" aria-label={t.title}>
      {entries.map(({ art, name, worth, title }) => (
        <li key={name} title={title}>
          <Emblem>{art}</Emblem>
          <small>{name}</small> <b>{worth}</b>
        </li>
      ))}
    </ul>
  );
}
