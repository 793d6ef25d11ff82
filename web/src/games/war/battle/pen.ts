// Strokes for the battle's canvas. Its unit is one cell, with (0, 0) at a cell's centre.
import { INK } from "../art/parts";
import type { BySide, Cell } from "../view";

export type Pen = CanvasRenderingContext2D;

export const SPELL_COLOURS: BySide<string> = ["#5fd8ff", "#ff8f2e"];
const CHEST_HEIGHT = 0.12;

/** Draws about the chest of a piece that stands on this cell. */
export function at(pen: Pen, [x, y]: Cell, draw: () => void): void {
  pen.save();
  pen.translate(x, y - CHEST_HEIGHT);
  draw();
  pen.restore();
}

export function drawDisc(pen: Pen, colour: string, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function outlined(pen: Pen, path: Path2D, colour: string, width = 0.035): void {
  pen.fillStyle = colour;
  pen.fill(path);
  pen.strokeStyle = INK;
  pen.lineWidth = width;
  pen.stroke(path);
}

/** White letters with an edge of this colour. It leaves the pen scaled. */
export function drawLabel(pen: Pen, text: string, edge: string): void {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  pen.scale(0.01, 0.01);
  pen.font = "600 46px Fraunces, serif";
  pen.lineWidth = 11;
  pen.strokeStyle = edge;
  pen.strokeText(text, 0, 15);
  pen.fillStyle = "#fff";
  pen.fillText(text, 0, 15);
}
