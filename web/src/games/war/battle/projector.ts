import { play } from "../../../sound";
import { oneOf, remembered } from "../../../state/remembered";
import { sounds } from "../sounds";
import type { Ability } from "../view";
import { type Call, drawCall, placeCalls } from "./calls";
import { drawEffects } from "./effects";
import { Puppet } from "./puppet";
import { type Debut, lastWound, type Timeline } from "./timeline";

export const SPEEDS = [1, 2, 4];
export const speed = remembered<number>("war-speed", 1, oneOf(SPEEDS));

const OPENING_SECONDS = 1;
const AFTERMATH_SECONDS = 0.8;
const RESULT_SECONDS = 2.2;
/** A longer gap between frames means a hidden tab, during which the battle waits. */
const LONGEST_FRAME_SECONDS = 0.25;
const SOUND_GAP_MS = 90;

/** What the rest of the screen may show of a battle. It changes a few times, not every frame. */
export interface Progress {
  act: "opening" | "fight" | "result";
  /** The tick of the latest fall. */
  lastFall: number;
  /** The abilities seen so far. */
  debuts: Debut[];
}

export const OPENING: Progress = { act: "opening", lastFall: -1, debuts: [] };

interface Screen {
  /** One element a piece, in the timeline's order. */
  pieces: HTMLElement[];
  /** Covers the cells exactly. */
  canvas: HTMLCanvasElement;
  columns: number;
  rows: number;
  nameOf(ability: Ability): string;
  isPaused(): boolean;
  onProgress(progress: Progress): void;
  onEnd(): void;
}

/** Plays a timeline on the screen, one drawing for each frame of the display. */
export class Projector {
  private readonly isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private readonly puppets: Puppet[];
  private readonly calls: Call[];
  private readonly resizes = new ResizeObserver(() => this.fitCanvas());
  private readonly lastHeard = new Map<string, number>();
  private progress = OPENING;
  private tick: number;
  private resultShownFor = 0;
  private lastTime: number | undefined;
  private request = 0;

  constructor(
    private readonly timeline: Timeline,
    private readonly screen: Screen,
  ) {
    const { battle } = timeline;
    this.tick = -OPENING_SECONDS * battle.ticks_per_second;
    this.calls = placeCalls(timeline, screen.columns, screen.rows);
    this.puppets = battle.pieces.flatMap((piece, index) => {
      const element = screen.pieces[index];
      return element ? [new Puppet(element, timeline.card(piece).projectile, this.isCalm)] : [];
    });
  }

  start(): void {
    play(sounds.charge);
    this.resizes.observe(this.screen.canvas);
    this.draw();
    this.request = requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.resizes.disconnect();
  }

  private readonly onFrame = (time: number): void => {
    const elapsed = Math.min((time - (this.lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
    const seconds = this.screen.isPaused() ? 0 : elapsed;
    const before = this.tick;
    this.lastTime = time;
    this.tick += seconds * speed.value * this.timeline.battle.ticks_per_second;
    if (this.progress.act === "result") this.resultShownFor += seconds;
    this.draw();
    this.sound(before, time);
    this.report();
    if (this.resultShownFor < RESULT_SECONDS) this.request = requestAnimationFrame(this.onFrame);
    else this.screen.onEnd();
  };

  private fitCanvas(): void {
    const { canvas } = this.screen;
    const density = Math.min(devicePixelRatio, 2);
    canvas.width = canvas.clientWidth * density;
    canvas.height = canvas.clientHeight * density;
  }

  private draw(): void {
    for (const [index, piece] of this.timeline.battle.pieces.entries()) {
      this.puppets[index]?.show(this.timeline.pose(piece, this.tick));
    }
    const { canvas, columns } = this.screen;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const cell = canvas.width / columns;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
    drawEffects(pen, this.timeline, this.tick, this.isCalm);
    for (const call of this.calls) {
      drawCall(pen, call, this.timeline.secondsBetween(call.start, this.tick), this.screen.nameOf);
    }
  }

  /** Sounds what happened after the tick `before`, thinned out so that a crowd is not a roar. */
  private sound(before: number, time: number): void {
    const isNew = (tick = Number.NEGATIVE_INFINITY) => tick > before && tick <= this.tick;
    const hear = (name: keyof typeof sounds) => {
      if (time - (this.lastHeard.get(name) ?? 0) < SOUND_GAP_MS) return;
      this.lastHeard.set(name, time);
      play(sounds[name]);
    };
    for (const piece of this.timeline.battle.pieces) {
      const { projectile, ability } = this.timeline.card(piece);
      if (isNew(this.timeline.lastBlow(piece, this.tick))) hear(projectile ?? "blow");
      if (ability && piece.feats.some(({ start }) => isNew(start))) hear(ability);
      if (isNew(lastWound(piece, this.tick))) hear("hit");
      if (isNew(piece.fall?.tick)) hear("fall");
    }
  }

  private report(): void {
    const { pieces, last_tick, ticks_per_second } = this.timeline.battle;
    const falls = pieces.map(({ fall }) => (fall && fall.tick <= this.tick ? fall.tick : -1));
    const lastFall = Math.max(-1, ...falls);
    const isOver = this.tick >= last_tick + AFTERMATH_SECONDS * ticks_per_second;
    const underWay = this.tick < 0 ? "opening" : "fight";
    const act = isOver ? "result" : underWay;
    const debuts = this.timeline.debuts.filter(({ start }) => start <= this.tick);
    const was = this.progress;
    if (act === was.act && lastFall === was.lastFall && debuts.length === was.debuts.length) return;
    this.progress = { act, lastFall, debuts };
    this.screen.onProgress(this.progress);
  }
}
