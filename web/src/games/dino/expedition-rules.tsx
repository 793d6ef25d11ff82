import { useLanguage } from "../../i18n/language";
import {
  Arrow,
  type Frame,
  On,
  Panel,
  type PanelProps,
  type Spot,
  Then,
} from "../../rules/diagram";
import { defineRuleBook } from "../../rules/rule-book";
import type { artwork } from "./artwork";
import { Controls, EggWorth, Worth } from "./rule-panels";
import { type Outing, sketchExpedition } from "./sketch";

const VOLCANO: Spot = [2, 2];
const BY_THE_VOLCANO: Frame = [1.9, 1.3, 2.2, 2.8];
// biome-ignore format: a trail reads as a line
const FLOW: Spot[] = [[3, 2], [2, 2], [2, 1]];

export function expeditionBookWith({ StillIsland, surprises, Fruit, Bang }: typeof artwork) {
  function Island({ frame, isRight, caption, children, ...outing }: Outing & PanelProps) {
    return (
      <Panel frame={frame} isRight={isRight} caption={caption}>
        <StillIsland view={sketchExpedition(outing)} />
        {children}
      </Panel>
    );
  }

  function Finds() {
    const { dinoBoard, expedition } = useLanguage();
    const { rock, food, star } = dinoBoard.surprises;
    return (
      <>
        <Worth Art={Fruit} name={expedition.legend.fruit} points="+10" />
        <Worth Art={surprises.rock} name={rock.name} points="+10" />
        <Worth Art={surprises.food} name={food.name} points="+20" />
        <Worth Art={surprises.star} name={star.name} points="+30" />
      </>
    );
  }

  const pictures = {
    goal: (
      <Island
        frame={[-0.3, -0.3, 6.3, 4.3]}
        red={{ at: [5, 1] }}
        egg={[2, 3]}
        fruit={[[3, 0]]}
        boxes={[[5, 3]]}
      >
        <Arrow from={[5, 1]} to={[2.4, 2.7]} />
        <Arrow from={[2, 3]} to={[0.3, 0.5]} />
      </Island>
    ),
    eggValue: (
      <>
        <EggWorth round={1} points={200} />
        <EggWorth round={2} points={195} />
        <EggWorth round={3} points={190} />
      </>
    ),
    gather: <Finds />,
    cracks: (
      <>
        <Island
          frame={BY_THE_VOLCANO}
          trail={[VOLCANO]}
          cracks={[
            [[3, 2], 2],
            [[3, 3], 4],
          ]}
        />
        <Then />
        <Island
          frame={BY_THE_VOLCANO}
          trail={[VOLCANO]}
          cracks={[
            [[3, 2], 1],
            [[3, 3], 3],
          ]}
        />
        <Then />
        <Island
          frame={BY_THE_VOLCANO}
          trail={[VOLCANO, [3, 2]]}
          cracks={[
            [[3, 3], 2],
            [[2, 3], 4],
          ]}
        />
      </>
    ),
    burn: (
      <>
        <Island
          frame={[0.9, -0.3, 3.2, 3.3]}
          trail={FLOW}
          red={{ at: [2, 1] }}
          caption="−30"
          isRight={false}
        />
        <Island
          frame={[0.9, -0.3, 3.2, 3.3]}
          trail={FLOW}
          red={{ at: [3, 0] }}
          caption="0"
          isRight={true}
        >
          <Arrow from={[3, 0]} to={[1, 0]} />
        </Island>
      </>
    ),
    bump: (
      <>
        <Island
          frame={[1.9, 1.5, 3.2, 2]}
          red={{ at: [2, 2] }}
          brown={{ at: [3, 2] }}
          caption="+20"
        >
          <On spot={[2.5, 1.75]}>
            <g transform="scale(0.5)">
              <Bang />
            </g>
          </On>
        </Island>
        <Then />
        <Island
          frame={[1.9, 1.5, 3.2, 2]}
          red={{ at: [2, 2] }}
          brown={{ at: [4, 2] }}
          caption="−20"
        >
          <Arrow from={[2.2, 2]} to={[3.6, 2]} />
        </Island>
      </>
    ),
    win: (
      <>
        <Island
          frame={[-0.3, -0.4, 2.8, 2.2]}
          red={{ at: [0, 0], has_egg: true, home: true }}
          caption="210"
          isRight={true}
        />
        <Island
          frame={[10.5, -0.4, 2.8, 2.2]}
          brown={{ at: [12, 0], has_egg: true, home: true }}
          caption="160"
        />
      </>
    ),
    controls: <Controls />,
  };
  return defineRuleBook({ words: (language) => language.rules["dino-expedition"], pictures });
}
