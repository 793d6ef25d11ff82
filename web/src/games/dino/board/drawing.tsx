import type { ComponentChildren } from "preact";
import { columnOf, type DinoView, rowOf } from "../view";

/** The side of a cell, in the board's units. */
export const CELL = 100;
/** The beach around the cells. */
export const SHORE = 30;

export interface Offset {
  x: number;
  y: number;
}

export function centreOf(view: DinoView, cell: number): Offset {
  return { x: (columnOf(view, cell) + 0.5) * CELL, y: (rowOf(view, cell) + 0.5) * CELL };
}

/** Moves the origin to the centre of `cell`. */
export function At(props: { view: DinoView; cell: number; children: ComponentChildren }) {
  const { x, y } = centreOf(props.view, props.cell);
  return <g transform={`translate(${x} ${y})`}>{props.children}</g>;
}

interface MotionProps {
  /** One of the animations in motion.css. */
  name: string;
  /** When it starts, in milliseconds; undefined for no animation. */
  at: number | undefined;
  /** Where a travelling animation comes from. */
  from?: Offset;
  children: ComponentChildren;
}

/** Every animation ends on the plain drawing, so without motion the position is still right. */
export function Motion({ name, at, from, children }: MotionProps) {
  if (at === undefined) return <g>{children}</g>;
  const style = { "--at": `${at}ms`, "--from": from ? `${from.x}px ${from.y}px` : "0 0" };
  return (
    <g data-motion={name} style={style}>
      {children}
    </g>
  );
}

/** Where `cell` lies as seen from `origin`. */
export function offsetOf(view: DinoView, cell: number, origin: number): Offset {
  const there = centreOf(view, cell);
  const here = centreOf(view, origin);
  return { x: there.x - here.x, y: there.y - here.y };
}
