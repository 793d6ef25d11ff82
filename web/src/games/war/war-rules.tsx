import "./war-rules.css";
import type { ComponentChildren } from "preact";
import { type Language, useLanguage } from "../../i18n/language";
import { Arrow, On, Panel, type PanelProps, type Spot, Then } from "../../rules/diagram";
import { defineRuleBook, type RuleBook } from "../../rules/rule-book";
import type { Coin as CoinArt, Trophy as TrophyArt } from "./art/badges";
import type { Likeness as LikenessArt } from "./art/Character";
import type { Terrain as TerrainArt } from "./art/Terrain";
import { legendsPictures, type PieceProps } from "./legends-pictures";
import type { Kind } from "./view";

/** Lent by the game's part. Were two parts to import it, every page would download it. */
interface Artwork {
  Terrain: typeof TerrainArt;
  Likeness: typeof LikenessArt;
  Coin: typeof CoinArt;
  Trophy: typeof TrophyArt;
}

const SLOTS = Array.from({ length: 8 }, (_, slot): Spot => [slot % 4, Math.floor(slot / 4)]);
const KINDS: Kind[] = ["knight", "archer", "orc", "wizard", "harpy", "healer", "golem", "spearman"];
const OFFERS: [Kind, price: number][] = [
  ["knight", 2],
  ["archer", 3],
  ["wizard", 5],
];

function Hand({ children, ...panel }: Partial<PanelProps>) {
  return (
    <Panel frame={[0, -0.15, 4, 2.15]} {...panel}>
      {SLOTS.map((spot) => (
        <On key={spot.join()} spot={spot}>
          <rect class="war-rule-card" x="-46" y="-46" width="92" height="92" rx="14" />
        </On>
      ))}
      {children}
    </Panel>
  );
}

export type Edition = "classic" | "legends";

export function ruleBookWith(
  { Terrain, Likeness, Coin, Trophy }: Artwork,
  edition: Edition,
): RuleBook {
  function Piece({ kind, side, spot, star, isFallen }: PieceProps) {
    const pose = `scale(${side ? -1.15 : 1.15} 1.15) rotate(${isFallen ? -80 : 0})`;
    return (
      <On spot={spot}>
        <g transform={`${pose} translate(-50 -54)`} opacity={isFallen ? 0.6 : 1}>
          <Likeness kind={kind} side={side} star={star} />
        </g>
      </On>
    );
  }

  function Field({ hasZones, children, ...panel }: PanelProps & { hasZones?: boolean }) {
    return (
      <Panel {...panel}>
        <svg x="-25" y="-25" width="1050" height="1050" aria-hidden="true">
          <Terrain columns={10} rows={10} />
        </svg>
        {hasZones && (
          <>
            <rect class="war-rule-zone" width="300" height="1000" />
            <rect class="war-rule-zone" data-side="1" x="700" width="300" height="1000" />
          </>
        )}
        {children}
      </Panel>
    );
  }

  function Spoils(props: {
    of?: "win" | "loss" | "draw";
    gold?: string;
    children?: ComponentChildren;
  }) {
    const { results } = useLanguage().rules.war;
    return (
      <div class="war-rule-spoils">
        <span>
          {props.children}
          {props.gold}
          <Coin />
        </span>
        {props.of && <b>{results[props.of]}</b>}
      </div>
    );
  }

  function Offer({ kind, price }: { kind: Kind; price: number }) {
    const caption = (
      <div class="war-rule-spoils">
        <span>
          <Coin />
          {price}
        </span>
      </div>
    );
    return (
      <Panel frame={[-0.25, -0.25, 1.5, 1.5]} caption={caption}>
        <rect class="war-rule-card" x="-22" y="-22" width="144" height="144" rx="16" />
        <Piece kind={kind} side={null} spot={[0, 0]} />
      </Panel>
    );
  }

  function Soldier({ kind }: { kind: Kind }) {
    return (
      <Panel frame={[-0.15, -0.2, 1.3, 1.25]} caption={useLanguage().warBoard.kinds[kind]}>
        <Piece kind={kind} side={0} spot={[0, 0]} />
      </Panel>
    );
  }

  const pictures = {
    round: (
      <>
        <Field frame={[0, 3.5, 3.4, 3]} hasZones>
          <Piece kind="archer" side={0} spot={[0, 4]} />
          <Piece kind="knight" side={0} spot={[2, 5]} />
        </Field>
        <Then />
        <Field frame={[3, 3.5, 3.4, 3]}>
          <Piece kind="archer" side={0} spot={[3, 4]} />
          <Piece kind="knight" side={0} spot={[4, 5]} />
          <Piece kind="orc" side={1} spot={[5, 5]} />
        </Field>
      </>
    ),
    match: (
      <div class="war-rule-trophies">
        {[1, 2, 3, 4, 5].map((trophy) => (
          <Trophy key={trophy} />
        ))}
      </div>
    ),
    start: (
      <>
        <Spoils gold="10" />
        <Hand />
      </>
    ),
    shop: OFFERS.map(([kind, price]) => <Offer key={kind} kind={kind} price={price} />),
    place: (
      <Field frame={[-0.25, -0.25, 10.5, 5.25]} hasZones>
        <Piece kind="archer" side={0} spot={[0, 2]} />
        <Piece kind="knight" side={0} spot={[2, 1]} />
        <Piece kind="knight" side={0} spot={[2, 3]} />
        <Piece kind="orc" side={1} spot={[7, 2]} />
        <Piece kind="wizard" side={1} spot={[9, 3]} />
      </Field>
    ),
    nearest: (
      <Field frame={[2, 3, 6, 3.2]}>
        <Piece kind="knight" side={0} spot={[2.2, 5]} />
        <Piece kind="orc" side={1} spot={[5, 5]} />
        <Piece kind="wizard" side={1} spot={[7, 3.3]} />
        <Arrow from={[2.4, 5]} to={[4.5, 5]} />
      </Field>
    ),
    kinds: (["knight", "orc", "archer", "wizard"] as const).map((kind) => (
      <Soldier key={kind} kind={kind} />
    )),
    battle: (
      <>
        <Field frame={[3, 3.7, 3.2, 2]}>
          <Piece kind="knight" side={0} spot={[3.3, 4.3]} />
          <Piece kind="orc" side={1} spot={[4.9, 4.4]} isFallen />
        </Field>
        <Spoils gold="+3" />
      </>
    ),
    income: (
      <>
        <Spoils of="win" gold="+1">
          <Trophy />
        </Spoils>
        <Spoils of="loss" gold="+3" />
        <Spoils of="draw" gold="+2" />
      </>
    ),
    controls: (
      <>
        <Hand>
          <Piece kind="knight" side={0} spot={[0, 0]} />
          <Arrow from={[0.2, 0]} to={[3.4, 0.5]} />
        </Hand>
        <Field frame={[0, 4, 3, 2.15]} hasZones>
          <Arrow from={[-0.7, 4.7]} to={[1.4, 5]} />
          <Piece kind="knight" side={0} spot={[2, 5]} />
        </Field>
      </>
    ),
  };
  if (edition === "classic")
    return defineRuleBook({ words: (language) => language.rules.war, pictures });

  const added = {
    legends: (
      <Panel frame={[-0.15, -0.2, 4.9, 2.5]}>
        {KINDS.map((kind, place) => (
          <Piece
            key={kind}
            kind={kind}
            side={0}
            spot={[1.2 * (place % 4), 1.2 * Math.floor(place / 4)]}
          />
        ))}
      </Panel>
    ),
    ...legendsPictures({ Field, Piece, Coin }),
    comeback: (
      <>
        <Spoils of="win" gold="+2">
          <Trophy />
        </Spoils>
        <Spoils of="loss" gold="+4" />
        <Spoils of="draw" gold="+3" />
      </>
    ),
  };
  // These show the pieces, prices and pay of the other figures.
  const { kinds, shop, battle, income, ...common } = pictures;
  const words = ({ rules: { war }, warLegends }: Language) => ({
    rules: { ...war.rules, ...warLegends.rules },
    notes: [...war.notes, ...warLegends.notes],
  });
  return { words, pictures: { ...added, ...common } };
}
