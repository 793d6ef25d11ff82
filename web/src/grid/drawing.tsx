import "./drawing.css";
import type { ComponentChildren, ComponentType } from "preact";
import { columnOf, type GridView, rowOf } from "./view";

/** A cell's side in SVG units. The first cell's corner is the origin; the frame lies outside. */
export const CELL = 100;

/** A piece that is not on the board yet: under the pointer, or sent and unconfirmed. */
export interface Ghost {
  cell: number;
  seat: number;
  kind: "preview" | "pending";
}

export interface ArtProps {
  view: GridView;
  /** The cells that the visitor may fill now. */
  playable?: number[];
  ghost?: Ghost | null;
}

export function centreOf(view: GridView, cell: number): { x: number; y: number } {
  return { x: (columnOf(view, cell) + 0.5) * CELL, y: (rowOf(view, cell) + 0.5) * CELL };
}

/** The SVG path from the first cell of `line` to its last. */
export function pathAlong(view: GridView, line: number[]): string {
  const from = centreOf(view, line[0] ?? 0);
  const to = centreOf(view, line.at(-1) ?? 0);
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

/** The occupied cells. */
export function piecesOf(view: GridView): { cell: number; seat: number }[] {
  return view.cells.flatMap((seat, cell) => (seat === null ? [] : [{ cell, seat }]));
}

/** Draws its children around a cell's centre. */
export function AtCell(props: { view: GridView; cell: number; children: ComponentChildren }) {
  const { x, y } = centreOf(props.view, props.cell);
  return <g transform={`translate(${x} ${y})`}>{props.children}</g>;
}

/** Draws the ghost, if there is one, as a faint `Piece`. */
export function GhostPiece({
  view,
  ghost,
  Piece,
}: ArtProps & { Piece: ComponentType<{ seat: number }> }) {
  if (!ghost) return null;
  return (
    <AtCell view={view} cell={ghost.cell}>
      <g class={`ghost-${ghost.kind}`}>
        <Piece seat={ghost.seat} />
      </g>
    </AtCell>
  );
}

/** Draws one piece by itself, as a side's icon. */
export function PieceIcon({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** A wooden frame `margin` wide around the cells. */
export function WoodenFrame({ view, margin }: { view: GridView; margin: number }) {
  const width = view.columns * CELL + 2 * margin;
  const height = view.rows * CELL + 2 * margin;
  const edge = width / 110;
  return (
    <g transform={`translate(${-margin} ${-margin})`}>
      <rect width={width} height={height} rx={edge * 4} fill="#5d371c" />
      <rect width={width} height={height - edge} rx={edge * 4} fill="#a8703f" />
      <rect y={edge / 2} width={width} height={height - edge * 1.5} rx={edge * 4} fill="#84512a" />
    </g>
  );
}
