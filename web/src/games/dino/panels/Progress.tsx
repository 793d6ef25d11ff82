import { useLanguage } from "../../../i18n/language";
import { MuteButton } from "../../../sound/MuteButton";
import { Portrait } from "../art/dinos";
import { Emblem, SURPRISE_ART } from "../art/things";
import { type Dino, type DinoView, isOnEgg, type Surprise } from "../view";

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
  seat: number;
  dino: Dino;
  name: string;
  /** Whether the dino is played at this screen. */
  isLocal: boolean;
}

export function NextPlayer({ seat, dino, name, isLocal }: NextPlayerProps) {
  const t = useLanguage().dinoBoard;
  const errand = dino.has_egg ? "fort" : "egg";
  return (
    <div class="dino-next" data-local={isLocal}>
      <Portrait key={seat} seat={seat} />
      <p>
        <small>{t.nextPlayer}</small> <strong>{name}</strong>{" "}
        {isLocal && <span>{t.hints[isOnEgg(dino) ? "capture" : errand]}</span>}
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
