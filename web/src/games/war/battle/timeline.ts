// Reads the server's timeline at any moment, between ticks too. Nothing here decides a battle.
import {
  type Ability,
  type Battle,
  type Card,
  type Cell,
  cardOf,
  type Feat,
  type Fighter,
  type Holdings,
  type Side,
  type WarView,
} from "../view";

export interface Pose {
  at: Cell;
  /** The unit vector along which the piece walks or strikes. */
  heading: Cell;
  facesRight: boolean;
  /** How far through a step it is, from 0 to 1. */
  stride: number | null;
  /** How far through an attack it is; the blow falls at 1. */
  swing: number | null;
  /** How far through its flight it is. */
  flight: number | null;
  isRaging: boolean;
  isStunned: boolean;
  /** Since the battle began, for what moves all the time. */
  seconds: number;
  /** Seconds since each of these last happened; infinite if it has not. */
  sinceBlow: number;
  sinceHit: number;
  sinceFall: number;
}

/** The first time in a battle that a side uses an ability. */
export interface Debut {
  piece: Fighter;
  ability: Ability;
  start: number;
}

export class Timeline {
  /** In order of time. */
  readonly debuts: Debut[];
  private readonly stuns: Feat[];

  constructor(
    readonly battle: Battle,
    private readonly figures: WarView["figures"],
  ) {
    this.stuns = battle.pieces.flatMap((piece) => this.featsOf(piece, "stun"));
    const firsts = battle.pieces
      .flatMap((piece) => {
        const { ability } = this.card(piece);
        return ability && piece.feats[0] ? [{ piece, ability, start: piece.feats[0].start }] : [];
      })
      .sort((a, b) => a.start - b.start);
    this.debuts = firsts.filter(
      (first) =>
        first ===
        firsts.find(
          ({ piece, ability }) => piece.seat === first.piece.seat && ability === first.ability,
        ),
    );
  }

  card(piece: Fighter): Card {
    return cardOf(this.figures, piece);
  }

  /** A rage lasts as long as its piece, and a stun no longer than its victim. */
  endOf(piece: Fighter, feat: Feat): number {
    const { ability } = this.card(piece);
    if (ability === "rage") return this.activeUntil(piece, Number.POSITIVE_INFINITY);
    const victim = ability === "stun" && this.battle.pieces[feat.targets[0] ?? -1];
    return victim ? this.activeUntil(victim, feat.end) : feat.end;
  }

  secondsBetween(earlier: number | undefined, tick: number): number {
    if (earlier === undefined || earlier > tick) return Number.POSITIVE_INFINITY;
    return (tick - earlier) / this.battle.ticks_per_second;
  }

  /** Where a piece is; it stops where it fell, or where the battle's end found it. */
  position(piece: Fighter, tick: number): Cell {
    const now = this.activeUntil(piece, tick);
    const index = lastIndexBy(piece.steps, now);
    const step = piece.steps[index];
    const [flight] = this.featsOf(piece, "flight");
    const base = flight?.cell ?? piece.cell;
    if (!step) return between(piece.cell, base, flight ? shareOf(flight, now) : 1);
    const [start, x, y] = step;
    const [, fromX, fromY] = piece.steps[index - 1] ?? [0, ...base];
    const done = Math.min((now - start) / this.card(piece).step_ticks, 1);
    return between([fromX, fromY], [x, y], done);
  }

  targetPosition(target: number, tick: number): Cell {
    const piece = this.battle.pieces[target];
    return piece ? this.position(piece, tick) : [0, 0];
  }

  pose(piece: Fighter, tick: number): Pose {
    const { step_ticks } = this.card(piece);
    const now = this.activeUntil(piece, tick);
    const isActive = now === tick;
    const step = piece.steps[lastIndexBy(piece.steps, now)];
    const attack = piece.attacks[lastIndexBy(piece.attacks, now)];
    const isWalking = isActive && step && now < step[0] + step_ticks;
    const isAttacking = isActive && attack && now < attack[1];
    const heading = this.heading(piece, now);
    const isUnderWay = ({ start, end }: Feat) => isActive && start <= now && now < end;
    const flight = this.featsOf(piece, "flight").find(isUnderWay);
    const place = this.battle.pieces.indexOf(piece);

    return {
      at: this.position(piece, now),
      heading,
      facesRight: heading[0] === 0 ? piece.seat === 0 : heading[0] > 0,
      stride: isWalking ? (now - step[0]) / step_ticks : null,
      swing: isAttacking ? ((now - attack[0]) / this.pace(piece, attack[0])) % 1 : null,
      flight: flight ? shareOf(flight, now) : null,
      isRaging: isActive && this.hasRaged(piece, now),
      isStunned: this.stuns.some((stun) => isUnderWay(stun) && stun.targets.includes(place)),
      seconds: now / this.battle.ticks_per_second,
      sinceBlow: this.secondsBetween(this.lastBlow(piece, now), tick),
      sinceHit: this.secondsBetween(lastWound(piece, tick), tick),
      sinceFall: this.secondsBetween(piece.fall?.tick, tick),
    };
  }

  /** The tick of the latest blow or shot up to `tick`. */
  lastBlow(piece: Fighter, tick: number): number | undefined {
    const attack = piece.attacks
      .filter(([start, end]) => start + this.pace(piece, start) <= Math.min(end, tick))
      .pop();
    if (!attack) return undefined;
    const [start, end] = attack;
    const period = this.pace(piece, start);
    return start + Math.floor((Math.min(end, tick) - start) / period) * period;
  }

  /** The ticks between the blows of a run of attacks that begins at `start`. */
  private pace(piece: Fighter, start: number): number {
    const { attack_ticks, power } = this.card(piece);
    return this.hasRaged(piece, start) ? power : attack_ticks;
  }

  private hasRaged(piece: Fighter, tick: number): boolean {
    return this.featsOf(piece, "rage").some(({ start }) => start <= tick);
  }

  private featsOf(piece: Fighter, ability: Ability): Feat[] {
    return this.card(piece).ability === ability ? piece.feats : [];
  }

  private heading(piece: Fighter, tick: number): Cell {
    const step = piece.steps[lastIndexBy(piece.steps, tick)];
    const attack = piece.attacks[lastIndexBy(piece.attacks, tick)];
    if (attack && (!step || attack[0] > step[0])) {
      const target = this.targetPosition(attack[2], Math.min(tick, attack[1]));
      return direction(this.position(piece, tick), target);
    }
    if (step) return direction(this.position(piece, step[0]), [step[1], step[2]]);
    return [piece.seat === 0 ? 1 : -1, 0];
  }

  private activeUntil(piece: Fighter, tick: number): number {
    return Math.min(tick, piece.fall?.tick ?? this.battle.last_tick);
  }
}

/** Of events in the order of their ticks, the last to have come by `tick`; -1 if none has. */
function lastIndexBy(events: readonly (readonly [number, ...unknown[]])[], tick: number): number {
  const next = events.findIndex(([when]) => when > tick);
  return (next < 0 ? events.length : next) - 1;
}

export function lastHit(piece: Fighter, tick: number): Fighter["hits"][number] | undefined {
  return piece.hits[lastIndexBy(piece.hits, tick)];
}

/** The tick of the latest loss of life. A mend is among the `hits` too, but is no wound. */
export function lastWound({ hits, life }: Fighter, tick: number): number | undefined {
  for (let index = lastIndexBy(hits, tick); index >= 0; index--) {
    const [when, left = life] = hits[index] ?? [];
    if (left < (hits[index - 1]?.[1] ?? life)) return when;
  }
  return undefined;
}

function shareOf({ start, end }: Feat, tick: number): number {
  return Math.min(Math.max((tick - start) / (end - start), 0), 1);
}

/** What a side held at `tick`: the gold it began with, plus the bounties won so far. */
export function holdingsAt(battle: Battle, side: Side, tick: number): Holdings {
  const bounties = battle.pieces.map(({ seat, fall }) =>
    seat !== side && fall && fall.tick <= tick ? fall.bounty : 0,
  );
  const start = battle.players[side];
  return { ...start, gold: bounties.reduce((sum, bounty) => sum + bounty, start.gold) };
}

export function between([fromX, fromY]: Cell, [toX, toY]: Cell, share: number): Cell {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

function direction([fromX, fromY]: Cell, [toX, toY]: Cell): Cell {
  const length = Math.hypot(toX - fromX, toY - fromY) || 1;
  return [(toX - fromX) / length, (toY - fromY) / length];
}
