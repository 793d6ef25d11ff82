// Draws what no piece may hide.
import { LIVERIES } from "../art/Figure";
import { GOLD, INK } from "../art/parts";
import type { BySide, Fighter } from "../view";
import { drawFeats } from "./feats";
import { at, drawDisc, drawLabel, type Pen, SPELL_COLOURS } from "./pen";
import { between, lastHit, lastWound, type Timeline } from "./timeline";

const SPARK_SECONDS = 0.25;
const BOUNTY_SECONDS = 1.4;
const LIFE_COLOURS: BySide<string> = ["#6cbcff", "#ff7462"];

export function drawEffects(pen: Pen, timeline: Timeline, tick: number, isCalm: boolean): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  drawFeats(pen, timeline, tick, isCalm);
  for (const piece of timeline.battle.pieces) {
    const life = (lastHit(piece, tick)?.[1] ?? piece.life) / piece.life;
    if (life > 0) at(pen, timeline.position(piece, tick), () => drawLifeBar(pen, piece, life));
  }
  for (const piece of timeline.battle.pieces) {
    if (tick <= timeline.battle.last_tick) drawShots(pen, timeline, piece, tick);
    const spark = timeline.secondsBetween(lastWound(piece, tick), tick) / SPARK_SECONDS;
    if (spark < 1 && !isCalm) at(pen, timeline.position(piece, tick), () => drawSpark(pen, spark));
  }
  for (const piece of timeline.battle.pieces) {
    const age = timeline.secondsBetween(piece.fall?.tick, tick) / BOUNTY_SECONDS;
    if (age >= 1) continue;
    const [x, y] = timeline.position(piece, tick);
    at(pen, [x, Math.max(y - (isCalm ? 0 : age * 0.7), 0)], () => drawBounty(pen, piece, age));
  }
}

function drawShots(pen: Pen, timeline: Timeline, piece: Fighter, tick: number): void {
  const isArrow = timeline.card(piece).projectile === "arrow";
  for (const [launch, landing, target] of piece.shots) {
    if (launch > tick) return;
    if (landing <= tick) continue;
    const from = timeline.position(piece, launch);
    const to = timeline.targetPosition(target, tick);
    const share = (tick - launch) / (landing - launch);
    const [x, y] = between(from, to, share);
    // An arrow flies in an arc, flattened where it would leave the top of the field.
    const rise = isArrow ? Math.min(Math.abs(to[0] - from[0]) * 0.1, (from[1] + to[1]) / 2) : 0;
    const slope = to[1] - from[1] - 4 * rise * (1 - 2 * share);
    const isSpent = (timeline.battle.pieces[target]?.fall?.tick ?? landing) < tick;

    at(pen, [x, y - 4 * rise * share * (1 - share)], () => {
      pen.rotate(Math.atan2(slope, to[0] - from[0]));
      pen.scale(1.2, 1.2);
      pen.globalAlpha = Math.min(share * 12, isSpent ? 0.35 : 1);
      if (isArrow) drawArrow(pen, LIVERIES[piece.seat].cloth);
      else drawSpell(pen, SPELL_COLOURS[piece.seat], tick - launch);
    });
  }
}

const SHAFT = new Path2D("M-.24 0H.14");
const HEAD = new Path2D("M.12-.06L.27 0 .12.06z");
const FLETCHING = new Path2D("M-.12 0l-.08-.07h-.1l.06.07-.06.07h.1z");
const COMET = new Path2D("M0-.17a.17.17 0 0 1 0 .34Q-.25.15-.55 0-.25-.15 0-.17");
const RAYS = new Path2D(
  "M.5 0H1M-.5 0H-1M.25.43L.5.87M-.25.43L-.5.87M.25-.43L.5-.87M-.25-.43L-.5-.87",
);

function drawLifeBar(pen: Pen, { seat, star }: Fighter, life: number): void {
  pen.translate(-0.4, 0.49);
  pen.fillStyle = GOLD;
  if (star) pen.fillRect(-0.075, -0.075, 0.95, 0.25);
  pen.fillStyle = INK;
  pen.fillRect(-0.03, -0.03, 0.86, 0.16);
  pen.fillStyle = LIFE_COLOURS[seat];
  pen.fillRect(0, 0, 0.8 * life, 0.1);
}

function drawArrow(pen: Pen, colour: string): void {
  pen.strokeStyle = INK;
  pen.lineWidth = 0.035;
  pen.stroke(SHAFT);
  pen.fillStyle = colour;
  pen.fill(FLETCHING);
  pen.fillStyle = "#fff";
  pen.fill(HEAD);
  pen.lineWidth = 0.018;
  pen.stroke(HEAD);
}

function drawSpell(pen: Pen, colour: string, age: number): void {
  pen.fillStyle = `${colour}88`;
  pen.fill(COMET);
  drawDisc(pen, colour, 0.125 + 0.015 * Math.sin(age / 2));
  drawDisc(pen, "#fff", 0.065);
}

function drawSpark(pen: Pen, age: number): void {
  const size = 0.15 + 0.25 * age;
  pen.scale(size, size);
  pen.globalAlpha = 1 - age * age;
  pen.strokeStyle = "#fff8d0";
  pen.lineWidth = 0.2;
  pen.stroke(RAYS);
}

function drawBounty(pen: Pen, { fall, seat }: Fighter, age: number): void {
  pen.globalAlpha = Math.min((1 - age) * 4, 1);
  pen.translate(-0.22, 0);
  drawDisc(pen, "#8a5a12", 0.2);
  drawDisc(pen, GOLD, 0.165);
  pen.translate(0.24, 0);
  drawLabel(pen, `+${fall?.bounty}`, LIVERIES[seat === 0 ? 1 : 0].trim);
}
