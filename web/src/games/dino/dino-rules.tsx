import { useLanguage } from "../../i18n/language";
import { Arrow, Panel, type PanelProps, Ring, type Spot, Then } from "../../rules/diagram";
import { defineRuleBook } from "../../rules/rule-book";
import type { artwork } from "./artwork";
import { AROUND, Controls, EggWorth, Worth } from "./rule-panels";
import { type Happenings, sketch } from "./sketch";
import type { Surprise } from "./view";

export { expeditionBookWith } from "./expedition-rules";

const FINDS: [Surprise, string][] = [
  ["food", "+10"],
  ["rock", "−10"],
  ["star", "+50"],
  ["meteor", "−20"],
];
// biome-ignore format: a trail reads as a line
const FLOW: Spot[] = [[4, 3], [5, 2], [5, 1]];
// biome-ignore format: a trail reads as a line
const ROUND_THE_FORT: Spot[] = [[2, 2], [1, 1], [1, 0], [0, 1]];
// biome-ignore format: a trail reads as a line
const ROUND_THE_DINO: Spot[] = [[2, 2], [1, 2], [0, 2], [1, 3], [1, 4], [0, 4]];

export function ruleBookWith({ StillIsland, surprises }: typeof artwork) {
  function Island({ red, brown, lava, craters, children, ...panel }: Happenings & PanelProps) {
    return (
      <Panel {...panel}>
        <StillIsland view={sketch({ red, brown, lava, craters })} />
        {children}
      </Panel>
    );
  }

  function Find({ surprise, points }: { surprise: Surprise; points: string }) {
    const { name } = useLanguage().dinoBoard.surprises[surprise];
    return <Worth Art={surprises[surprise]} name={name} points={points} />;
  }

  const pictures = {
    goal: (
      <Island frame={[-0.3, -0.3, 6.4, 6.6]}>
        <Arrow from={[5, 5]} to={[1.4, 5]} />
        <Arrow from={[0.8, 4.8]} to={[0.1, 0.5]} />
      </Island>
    ),
    step: (
      <Island frame={[4.9, -0.1, 3.2, 3.2]} red={{ at: [6, 1] }}>
        {AROUND.filter(([across, down]) => across || down).map(([across, down]) => (
          <Arrow
            key={`${across} ${down}`}
            from={[6 + 0.3 * across, 1 + 0.3 * down]}
            to={[6 + 1.3 * across, 1 + 1.3 * down]}
          />
        ))}
      </Island>
    ),
    capture: (
      <>
        <Island frame={[0.1, 4.05, 2.8, 2.3]} red={{ at: [1, 5] }} />
        <Then />
        <Island frame={[0.1, 4.05, 2.8, 2.3]} red={{ at: [1, 5], has_egg: true }} />
      </>
    ),
    eggValue: (
      <>
        <EggWorth round={1} points={100} />
        <EggWorth round={2} points={90} />
        <EggWorth round={3} points={80} />
      </>
    ),
    win: (
      <>
        <Island
          frame={[-0.3, -0.3, 3.5, 2.3]}
          red={{ at: [2, 0], has_egg: true }}
          caption="110"
          isRight={true}
        >
          <Arrow from={[1.8, 0]} to={[0.4, 0]} />
        </Island>
        <Island frame={[9.8, -0.3, 3.5, 2.3]} brown={{ at: [10, 0], has_egg: true }} caption="60">
          <Arrow from={[10.2, 0]} to={[11.6, 0]} />
        </Island>
      </>
    ),
    boxes: FINDS.map(([surprise, points]) => (
      <Find key={surprise} surprise={surprise} points={points} />
    )),
    meteor: (
      <>
        <Island frame={[2.7, 4.2, 3.6, 2.5]} red={{ at: [4, 5] }}>
          <Ring spot={[3, 5]} />
        </Island>
        <Then />
        <Island frame={[2.7, 4.2, 3.6, 2.5]} craters={[[3, 5]]}>
          <Arrow from={[3, 5]} to={[4.6, 5]} />
        </Island>
      </>
    ),
    lava: (
      <>
        <Island frame={[2.6, 0.6, 3.5, 3.6]} lava={FLOW.slice(0, -1)} />
        <Then />
        <Island frame={[2.6, 0.6, 3.5, 3.6]} lava={FLOW}>
          <Ring spot={[5, 1]} />
        </Island>
      </>
    ),
    star: (
      <>
        <Island
          frame={[4.9, 0.7, 2.4, 2.35]}
          lava={FLOW}
          red={{ at: [5, 2], death: "lava" }}
          isRight={false}
        />
        <Island
          frame={[4.9, 0.7, 2.4, 2.35]}
          lava={FLOW}
          red={{ at: [6, 2], has_star: true }}
          isRight={true}
        >
          <Arrow from={[6, 2]} to={[4.9, 2]} />
        </Island>
      </>
    ),
    trapped: (
      <>
        <Island
          frame={[-0.3, 1.85, 3.2, 3.3]}
          lava={ROUND_THE_DINO}
          red={{ at: [0, 3] }}
          isRight={false}
        />
        <Island frame={[-0.3, -0.3, 3.2, 3.3]} lava={ROUND_THE_FORT} isRight={false} />
      </>
    ),
    controls: <Controls />,
  };
  return defineRuleBook({ words: (language) => language.rules.dino, pictures });
}
