// Draws the abilities, in the units of effects.ts. Those who ask for less motion get still marks.
import { STAR } from "../art/badges";
import { LIVERIES } from "../art/Figure";
import { MENDING } from "../art/healer";
import { GOLD, INK } from "../art/parts";
import type { Ability, Cell, Feat, Fighter } from "../view";
import { at, drawDisc, outlined, type Pen, SPELL_COLOURS } from "./pen";
import { between, type Timeline } from "./timeline";

/** How long a feat that takes no time stays in sight. */
const FLASH_SECONDS = 0.6;

/** One feat, as it stands at the moment being drawn. */
interface Scene {
  pen: Pen;
  piece: Fighter;
  feat: Feat;
  from: Cell;
  /** Where the pieces that it touched are; the fallen ones too. */
  targets: Cell[];
  /** Since it began. It stands still for those who ask for less motion. */
  seconds: number;
  /** From 0 to 1 over a flash; likewise. */
  age: number;
}

const PAINTERS: Record<Ability, (scene: Scene) => void> = {
  shield: drawShield,
  volley: drawVolley,
  rage: drawRage,
  burst: drawBurst,
  flight: drawFlight,
  mend: drawMend,
  stun: drawStun,
  pierce: drawPierce,
};

export function drawFeats(pen: Pen, timeline: Timeline, tick: number, isCalm: boolean): void {
  for (const piece of timeline.battle.pieces) {
    const { ability } = timeline.card(piece);
    if (!ability) continue;
    for (const feat of piece.feats) {
      const seconds = timeline.secondsBetween(feat.start, tick);
      const end = timeline.endOf(piece, feat);
      const isLasting = end > feat.start;
      if (feat.start > tick || (isLasting ? tick >= end : seconds >= FLASH_SECONDS)) continue;
      const age = Math.min(seconds / FLASH_SECONDS, 1);
      pen.save();
      pen.globalAlpha = isLasting ? 1 : Math.min((1 - age) * 2.5, 1);
      PAINTERS[ability]({
        pen,
        piece,
        feat,
        from: timeline.position(piece, tick),
        targets: feat.targets.map((target) => timeline.targetPosition(target, tick)),
        seconds: isCalm ? 0 : seconds,
        age: isCalm ? 0.6 : age,
      });
      pen.restore();
    }
  }
}

const SHIELD = new Path2D("M0-.3Q.12-.22.26-.22.28.18 0 .32-.28.18-.26-.22-.12-.22 0-.3z");
const SIGHTS = new Path2D("M.36 0A.36.36 0 1 0 .36.001M.24 0H.5M-.24 0H-.5M0 .24V.5M0-.24V-.5");
const FLAME = new Path2D("M0 0Q-.17-.02-.12-.2L-.06-.14Q-.08-.3.03-.4 .02-.26.12-.18.18-.02 0 0z");
const PLUS = new Path2D("M-.05-.14h.1v.09h.09v.1h-.09v.09h-.1v-.09h-.09v-.1h.09z");
const SPEARHEAD = new Path2D("M.3 0L-.12.2-.02 0-.12-.2z");
const DIZZY_STAR = new Path2D(STAR);

function drawShield({ pen, piece, from, age }: Scene): void {
  at(pen, from, () => {
    pen.beginPath();
    pen.arc(0, 0, 0.58, 0, 2 * Math.PI);
    pen.fillStyle = "#ffffff22";
    pen.fill();
    pen.strokeStyle = "#fff";
    pen.lineWidth = 0.05;
    pen.stroke();
    pen.translate(piece.seat === 0 ? 0.45 : -0.45, 0);
    pen.scale(1.2 - 0.3 * age, 1.2 - 0.3 * age);
    outlined(pen, SHIELD, "#f2f7fc");
    pen.scale(0.55, 0.55);
    outlined(pen, SHIELD, LIVERIES[piece.seat].cloth);
  });
}

function drawVolley({ pen, from, targets, age }: Scene): void {
  for (const target of targets) {
    pen.setLineDash([0.1, 0.16]);
    drawRay(pen, from, target, GOLD, 0.06);
    pen.setLineDash([]);
    at(pen, target, () => {
      pen.scale(1.35 - 0.45 * age, 1.35 - 0.45 * age);
      strokeBoldly(pen, SIGHTS, GOLD, 0.06);
    });
  }
}

function drawRage({ pen, from, seconds }: Scene): void {
  for (const side of [-1, 1, 0]) {
    at(pen, [from[0] + side * 0.3, from[1] - 0.42 + Math.abs(side) * 0.12], () => {
      pen.rotate(side * 0.45);
      pen.scale(1, 1 + 0.2 * Math.sin(seconds * 11 + side * 2));
      outlined(pen, FLAME, "#ff5a1f");
      pen.scale(0.5, 0.5);
      pen.fillStyle = GOLD;
      pen.fill(FLAME);
    });
  }
}

function drawBurst({ pen, piece, feat, from, age }: Scene): void {
  const colour = SPELL_COLOURS[piece.seat];
  const radius = 0.5 + Math.min(age * 2.2, 1);
  const blast = new Path2D();
  for (let point = 0; point < 24; point++) {
    const reach = radius * (point % 2 ? 0.76 : 1);
    const angle = (point * Math.PI) / 12;
    blast.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  blast.closePath();
  at(pen, feat.cell ?? from, () => {
    pen.fillStyle = `${colour}4d`;
    pen.fill(blast);
    pen.strokeStyle = colour;
    pen.lineWidth = 0.08;
    pen.stroke(blast);
    drawDisc(pen, "#ffffffaa", 0.45 * (1 - age));
  });
}

function drawFlight({ pen, piece, feat, from }: Scene): void {
  pen.setLineDash([0.25, 0.25]);
  drawRay(pen, piece.cell, from, "#ffffffcc", 0.08);
  pen.setLineDash([]);
  at(pen, feat.cell ?? from, () => {
    pen.translate(0, 0.4);
    pen.scale(1, 0.45);
    strokeBoldly(pen, SIGHTS, LIVERIES[piece.seat].cloth, 0.09);
  });
}

function drawMend({ pen, from, targets, age }: Scene): void {
  for (const target of targets) {
    drawRay(pen, from, target, `${MENDING}aa`, 0.16);
    drawRay(pen, from, target, "#eaffee", 0.05);
    at(pen, target, () => drawDisc(pen, `${MENDING}33`, 0.55));
    for (const side of [-1, 0, 1]) {
      const y = target[1] + Math.abs(side) * 0.25 - 0.15 - age * 0.5;
      at(pen, [target[0] + side * 0.32, y], () => outlined(pen, PLUS, MENDING));
    }
  }
}

function drawStun({ pen, targets, seconds }: Scene): void {
  for (const [x, y] of targets) {
    for (const third of [0, 1, 2]) {
      const angle = seconds * 7 + (third * 2 * Math.PI) / 3 + Math.PI / 2;
      at(pen, [x + 0.36 * Math.cos(angle), y - 0.45 + 0.11 * Math.sin(angle)], () => {
        pen.scale(0.015, 0.015);
        pen.translate(-12, -12);
        outlined(pen, DIZZY_STAR, "#ffe94a", 2.4);
      });
    }
  }
}

function drawPierce({ pen, from, targets, age }: Scene): void {
  for (const target of targets) {
    const tip = between(from, target, Math.min(0.5 + age * 2.5, 1.08));
    const tail = between(from, target, 0.2);
    drawRay(pen, tail, tip, INK, 0.15);
    drawRay(pen, tail, tip, "#fff3b0", 0.09);
    at(pen, tip, () => {
      pen.rotate(Math.atan2(target[1] - from[1], target[0] - from[0]));
      outlined(pen, SPEARHEAD, "#fff");
    });
  }
}

function drawRay(pen: Pen, from: Cell, to: Cell, colour: string, width: number): void {
  at(pen, from, () => {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.lineTo(to[0] - from[0], to[1] - from[1]);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  });
}

function strokeBoldly(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = INK;
  pen.lineWidth = width + 0.05;
  pen.stroke(path);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}
