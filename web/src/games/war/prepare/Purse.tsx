import type { ComponentChild } from "preact";
import type { Seat } from "../../../api/types";
import { useLanguage } from "../../../i18n/language";
import { BotBadge } from "../../../players/BotBadge";
import { Coin, Trophy } from "../art/badges";
import { Crest } from "../art/Crest";
import type { Holdings, Side } from "../view";

interface PurseProps {
  side: Side;
  name: string;
  player: Seat | undefined;
  clock: ComponentChild;
  presence: ComponentChild;
  holdings: Holdings;
  trophiesToWin: number;
}

/** A player's corner: name, clock, gold and trophies. */
export function Purse({
  side,
  name,
  player,
  clock,
  presence,
  holdings,
  trophiesToWin,
}: PurseProps) {
  const t = useLanguage().warBoard;
  const { gold, trophies } = holdings;
  return (
    <section class="war-purse" data-side={side} aria-label={t.sides[side]}>
      <h2>
        <Crest seat={side} />
        <bdi>{name}</bdi>
        <BotBadge of={player} />
      </h2>
      {clock}
      {presence}
      <p class="war-gold">
        <Coin />
        <span class="visually-hidden">{t.gold}</span>
        <b key={gold}>{gold}</b>
      </p>
      <div class="war-trophies" role="img" aria-label={t.trophies(trophies, trophiesToWin)}>
        {Array.from({ length: trophiesToWin }, (_, index) => (
          <Trophy key={index} isWon={index < trophies} />
        ))}
      </div>
    </section>
  );
}
