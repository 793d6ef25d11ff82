// The panels that the rules of both maps show.
import "./dino-rules.css";
import type { ComponentType } from "preact";
import { useLanguage } from "../../i18n/language";
import { On, Panel, type Spot } from "../../rules/diagram";
import { Egg, Nest } from "./art/scenery";

export const AROUND = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].map((across): Spot => [across, down]),
);

export function EggWorth({ round, points }: { round: number; points: number }) {
  const t = useLanguage().dinoBoard;
  return (
    <Panel frame={[-0.2, -0.4, 1.4, 1.9]} caption={`${t.round} ${round}`}>
      <On spot={[0, 0.45]}>
        <Egg seat={0} />
        <Nest />
        <text class="dino-rule-text" y="-58">
          {points}
        </text>
      </On>
    </Panel>
  );
}

function Keys({ caps }: { caps: string }) {
  return (
    <Panel frame={[-1, -1, 3, 3]}>
      {AROUND.map((spot, index) => (
        <On key={spot.join()} spot={spot}>
          <rect class="dino-rule-key" x="-44" y="-44" width="88" height="88" rx="18" />
          <text class="dino-rule-text" y="14">
            {caps[index]}
          </text>
        </On>
      ))}
    </Panel>
  );
}

export function Controls() {
  return (
    <>
      <Keys caps="789456123" />
      <Keys caps="QWEASDZXC" />
    </>
  );
}

export function Worth({ Art, name, points }: { Art: ComponentType; name: string; points: string }) {
  return (
    <Panel frame={[0, -0.5, 1, 1.5]} caption={name}>
      <On spot={[0, 0]}>
        <Art />
        <text class="dino-rule-text" y="-60">
          {points}
        </text>
      </On>
    </Panel>
  );
}
