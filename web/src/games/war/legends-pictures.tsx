// The pictures of the rules that `figures: legends` adds. Places are cells of the field.
import type { ComponentChildren, ComponentType } from "preact";
import { Arrow, On, Panel, type PanelProps, Ring, type Spot, Then } from "../../rules/diagram";
import { Icon } from "../../ui/Icon";
import type { Kind, Side } from "./view";

export interface PieceProps {
  kind: Kind;
  side: Side | null;
  spot: Spot;
  star?: boolean;
  isFallen?: boolean;
}

/** What the pictures of the other rules are made of. */
interface Kit {
  Field: ComponentType<PanelProps>;
  Piece: ComponentType<PieceProps>;
  Coin: ComponentType;
}

const MARKS = {
  shield: ["M0-30Q12-22 26-22 28 18 0 32-28 18-26-22-12-22 0-30z", "#f2f7fc"],
  flame: ["M0 20Q-22 18-16-6L-8 2Q-10-19 4-32 3-14 16-3 23 18 0 20z", "#ff5a1f"],
  plus: ["M-7-20H7V-7H20V7H7V20H-7V7H-20V-7H-7z", "#4fdc6e"],
  star: ["M0-16l5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z", "#ffe94a"],
} as const;

function Mark({ name, spot }: { name: keyof typeof MARKS; spot: Spot }) {
  const [path, colour] = MARKS[name];
  return (
    <On spot={spot}>
      <path class="war-rule-mark" d={path} fill={colour} />
    </On>
  );
}

export function legendsPictures({ Field, Piece, Coin }: Kit) {
  /** Blue's pieces and Red's, under the marks that are its children. */
  function Scene(props: {
    blue: [Kind, Spot][];
    red: [Kind, Spot][];
    children: ComponentChildren;
  }) {
    const army = (pieces: [Kind, Spot][], side: Side) =>
      pieces.map(([kind, spot]) => <Piece key={spot.join()} kind={kind} side={side} spot={spot} />);
    return (
      <Field frame={[2, 2.8, 6, 3.3]}>
        {army(props.blue, 0)}
        {army(props.red, 1)}
        {props.children}
      </Field>
    );
  }

  function Cards({ kinds, star }: { kinds: Kind[]; star?: boolean }) {
    return (
      <Panel frame={[-0.2, -0.25, 1.3 * kinds.length + 0.1, 1.45]}>
        {kinds.map((kind, place) => (
          <g key={place} transform={`translate(${130 * place} 0)`}>
            <rect class="war-rule-card" x="-12" y="-17" width="124" height="134" rx="14" />
            <Piece kind={kind} side={0} spot={[0, 0]} star={star} />
          </g>
        ))}
      </Panel>
    );
  }

  return {
    reroll: (
      <div class="war-rule-stack">
        <Cards kinds={["knight", "archer", "orc"]} />
        <span>
          <Icon name="again" />
          <Coin />
        </span>
        <Cards kinds={["golem", "harpy", "healer"]} />
      </div>
    ),
    merge: (
      <>
        <Cards kinds={["spearman", "spearman"]} />
        <Then />
        <Cards kinds={["spearman"]} star />
      </>
    ),
    shield: (
      <Scene blue={[["knight", [2.7, 4]]]} red={[["archer", [6.4, 4]]]}>
        <Arrow from={[6.2, 4]} to={[3.7, 4]} />
        <Mark name="shield" spot={[3.45, 4]} />
      </Scene>
    ),
    volley: (
      <Scene
        blue={[["archer", [2.5, 4]]]}
        red={[
          ["orc", [6, 3.2]],
          ["knight", [6.4, 4.8]],
        ]}
      >
        <Arrow from={[2.7, 3.95]} to={[5.5, 3.3]} />
        <Arrow from={[2.7, 4.05]} to={[5.9, 4.7]} />
      </Scene>
    ),
    rage: (
      <Scene blue={[["orc", [3.4, 4.2]]]} red={[["knight", [5.6, 4.2]]]}>
        <Mark name="flame" spot={[3, 3.65]} />
        <Mark name="flame" spot={[3.4, 3.45]} />
        <Mark name="flame" spot={[3.8, 3.65]} />
        <Arrow from={[3.6, 3.95]} to={[5.1, 3.95]} />
        <Arrow from={[3.6, 4.5]} to={[5.1, 4.5]} />
      </Scene>
    ),
    burst: (
      <Scene
        blue={[["wizard", [2.3, 4]]]}
        red={[
          ["archer", [7, 3]],
          ["knight", [6, 4]],
          ["orc", [6, 5]],
        ]}
      >
        <On spot={[6, 4]}>
          <rect class="war-rule-burst" x="-145" y="-150" width="290" height="300" rx="60" />
        </On>
        <Arrow from={[2.5, 4]} to={[5.6, 4]} />
      </Scene>
    ),
    flight: (
      <Scene
        blue={[["harpy", [2.3, 3.3]]]}
        red={[
          ["golem", [4.8, 4.7]],
          ["archer", [6.2, 4.7]],
        ]}
      >
        <Arrow from={[2.55, 3.3]} to={[6.5, 3.3]} />
        <Ring spot={[6.9, 3.3]} />
      </Scene>
    ),
    mend: (
      <Scene
        blue={[
          ["healer", [2.5, 4.2]],
          ["knight", [5, 4.2]],
        ]}
        red={[["orc", [6.3, 4.2]]]}
      >
        <Arrow from={[2.7, 4.2]} to={[4.5, 4.2]} />
        <Mark name="plus" spot={[4.6, 3.5]} />
        <Mark name="plus" spot={[5.2, 3.3]} />
      </Scene>
    ),
    stun: (
      <Scene blue={[["golem", [3.9, 4.2]]]} red={[["orc", [5.1, 4.2]]]}>
        <Mark name="star" spot={[4.7, 3.55]} />
        <Mark name="star" spot={[5.1, 3.4]} />
        <Mark name="star" spot={[5.5, 3.55]} />
      </Scene>
    ),
    pierce: (
      <Scene
        blue={[["spearman", [3, 3.9]]]}
        red={[
          ["knight", [4.8, 3.9]],
          ["archer", [5.9, 3.9]],
        ]}
      >
        <Arrow from={[3.1, 4.2]} to={[6.9, 4.2]} />
      </Scene>
    ),
  };
}
