import type { Card } from "../view";
import type { Pose } from "./timeline";

const RECOVERY_SECONDS = 0.2;
const FLINCH_SECONDS = 0.16;
const TOPPLE_SECONDS = 0.3;
const FADE_SECONDS = 0.9;
/** The share of an attack spent raising the weapon. */
const WIND_UP = 0.75;
/** The top of a flight, in percent of a cell. */
const FLIGHT_HEIGHT = 60;

/** Degrees that a weapon turns when raised, and at the blow. */
const ARCS = { melee: [-45, 75], spell: [-22, 32], arrow: [-8, 0] } as const;

/** Moves the joints of one drawn piece, without rendering it again. */
export class Puppet {
  private readonly parts = new Map<string, CSSStyleDeclaration | undefined>();

  constructor(
    private readonly element: HTMLElement,
    private readonly projectile: Card["projectile"],
    /** Leaves out the bouncing, lunging and toppling, for those who ask for less motion. */
    private readonly isCalm: boolean,
  ) {}

  show(pose: Pose): void {
    const [x, y] = pose.at;
    const { style } = this.element;
    const hasFallen = Number.isFinite(pose.sinceFall);
    style.transform = `translate(${x * 100}%, ${y * 100}%)`;
    style.zIndex = String(hasFallen ? 0 : Math.round(y) + (pose.flight === null ? 1 : 20));
    this.element.classList.toggle("war-raging", pose.isRaging);
    style.opacity = String(hasFallen ? fading(pose.sinceFall, FADE_SECONDS) ** 0.5 : 1);
    this.turn("character", this.stance(pose));
    this.turn("face", `translateY(${(pose.heading[1] * 2.5).toFixed(1)}px)`);
    this.walk(pose.stride ?? 0);
    this.flap(pose);
    if (this.part("spear")) this.level(pose);
    else this.wield(pose);
  }

  private stance(pose: Pose): string {
    const facing = `scaleX(${pose.facesRight ? 1 : -1})`;
    if (this.isCalm) return facing;
    const lunge = this.projectile ? 0 : Math.max(thrust(pose), 0) * 16;
    const height = Math.sin((pose.flight ?? 0) * Math.PI);
    const hop = Math.abs(Math.sin((pose.stride ?? 0) * 2 * Math.PI)) * 6 + height * FLIGHT_HEIGHT;
    const size = (pose.isRaging ? 1.15 : 1) + height * 0.35;
    const reeling = pose.isStunned ? 10 * Math.sin(pose.seconds * 12) : 0;
    const hasFallen = Number.isFinite(pose.sinceFall);
    const tilt = hasFallen
      ? 85 * (1 - fading(pose.sinceFall, TOPPLE_SECONDS))
      : 9 * fading(pose.sinceHit, FLINCH_SECONDS) + reeling - height * 22;
    const [dx, dy] = pose.heading;
    return `translate(${dx * lunge}%, ${dy * lunge - hop}%) ${facing} rotate(${-tilt}deg) scale(${size})`;
  }

  private walk(stride: number): void {
    const angle = Math.round(Math.sin(stride * 2 * Math.PI) * 38);
    this.turn("front-leg", `rotate(${angle}deg)`);
    this.turn("back-leg", `rotate(${-angle}deg)`);
  }

  private flap({ seconds, flight }: Pose): void {
    const [beats, degrees] = flight === null ? [1.5, 9] : [5, 30];
    const angle = this.isCalm ? 0 : Math.round(Math.sin(seconds * beats * 2 * Math.PI) * degrees);
    this.turn("back-wing", `rotate(${-angle}deg)`);
    this.turn("front-wing", `rotate(${angle}deg)`);
  }

  /** A spear is lowered at the enemy, drawn back and thrust, where other weapons are swung. */
  private level(pose: Pose): void {
    const power = thrust(pose);
    const isLevelled = pose.swing !== null || power > 0;
    const aim = isLevelled ? 81 + pose.heading[1] * 60 : 0;
    this.turn("spear", `rotate(${Math.round(aim)}deg) translateY(${Math.round(-18 * power)}px)`);
    this.turn("weapon", `translateX(${Math.round(7 * power)}px)`);
  }

  private wield(pose: Pose): void {
    const [raised, struck] = ARCS[this.projectile ?? "melee"];
    const power = thrust(pose);
    const aim = pose.swing === null ? 0 : pose.heading[1] * 45;
    const angle = aim + (power < 0 ? -power * raised : power * struck);
    this.turn("weapon", `rotate(${Math.round(angle)}deg)`);

    const charge = pose.swing ?? 0;
    const drawnBack = `translateX(${Math.round(-12 * charge)}px)`;
    const glowing = `scale(${(0.7 + charge * 0.8).toFixed(1)})`;
    this.turn("charge", this.projectile === "arrow" ? drawnBack : glowing);
  }

  private turn(part: string, transform: string): void {
    this.part(part)?.setProperty("transform", transform);
  }

  private part(part: string): CSSStyleDeclaration | undefined {
    if (!this.parts.has(part)) {
      this.parts.set(part, this.element.querySelector<SVGElement>(`.war-${part}`)?.style);
    }
    return this.parts.get(part);
  }
}

/** From -1, with the weapon raised, to 1, at the blow. */
function thrust({ swing, sinceBlow }: Pose): number {
  const recovery = fading(sinceBlow, RECOVERY_SECONDS);
  if (swing === null) return recovery;
  if (swing < WIND_UP) return recovery - swing / WIND_UP;
  return -1 + 2 * ((swing - WIND_UP) / (1 - WIND_UP)) ** 2;
}

/** Falls from 1 to 0 over `duration`. */
function fading(elapsed: number, duration: number): number {
  return Math.max(1 - elapsed / duration, 0);
}
