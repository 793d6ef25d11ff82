// Reads the server's timeline at any moment, between ticks too. Nothing here decides a battle.
import type { Battle, Cell, Fighter, Figures, Holdings, Kind, Side } from "../view";

export interface Pose {
  at: Cell;
  /** The unit vector along which the piece walks or strikes. */
  heading: Cell;
  facesRight: boolean;
  /** How far through a step it is, from 0 to 1. */
  stride: number | null;
  /** How far through an attack it is; the blow falls at 1. */
  swing: number | null;
  /** Seconds since each of these last happened; infinite if it has not. */
  sinceBlow: number;
  sinceHit: number;
  sinceFall: number;
}

export class Timeline {
  constructor(
    readonly battle: Battle,
    readonly figures: Record<Kind, Figures>,
  ) {}

  secondsBetween(earlier: number | undefined, tick: number): number {
    if (earlier === undefined || earlier > tick) return Number.POSITIVE_INFINITY;
    return (tick - earlier) / this.battle.ticks_per_second;
  }

  /** Where a piece is; it stops where it fell, or where the battle's end found it. */
  position(piece: Fighter, tick: number): Cell {
    const now = this.activeUntil(piece, tick);
    const index = lastIndexBy(piece.steps, now);
    const step = piece.steps[index];
    if (!step) return piece.cell;
    const [start, x, y] = step;
    const [, fromX, fromY] = piece.steps[index - 1] ?? [0, ...piece.cell];
    const done = Math.min((now - start) / this.figures[piece.kind].step_ticks, 1);
    return between([fromX, fromY], [x, y], done);
  }

  targetPosition(target: number, tick: number): Cell {
    const piece = this.battle.pieces[target];
    return piece ? this.position(piece, tick) : [0, 0];
  }

  pose(piece: Fighter, tick: number): Pose {
    const { step_ticks, attack_ticks } = this.figures[piece.kind];
    const now = this.activeUntil(piece, tick);
    const isActive = now === tick;
    const step = piece.steps[lastIndexBy(piece.steps, now)];
    const attack = piece.attacks[lastIndexBy(piece.attacks, now)];
    const isWalking = isActive && step && now < step[0] + step_ticks;
    const isAttacking = isActive && attack && now < attack[1];
    const heading = this.heading(piece, now);

    return {
      at: this.position(piece, now),
      heading,
      facesRight: heading[0] === 0 ? piece.seat === 0 : heading[0] > 0,
      stride: isWalking ? (now - step[0]) / step_ticks : null,
      swing: isAttacking ? ((now - attack[0]) / attack_ticks) % 1 : null,
      sinceBlow: this.secondsBetween(this.lastBlow(piece, now), tick),
      sinceHit: this.secondsBetween(lastHit(piece, tick)?.[0], tick),
      sinceFall: this.secondsBetween(piece.fall?.tick, tick),
    };
  }

  /** The tick of the latest blow or shot up to `tick`. */
  lastBlow(piece: Fighter, tick: number): number | undefined {
    const period = this.figures[piece.kind].attack_ticks;
    const attack = piece.attacks
      .filter(([start, end]) => start + period <= Math.min(end, tick))
      .pop();
    if (!attack) return undefined;
    const [start, end] = attack;
    return start + Math.floor((Math.min(end, tick) - start) / period) * period;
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
