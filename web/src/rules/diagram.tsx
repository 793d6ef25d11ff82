// What the rules' pictures are made of. Places are counted in cells, from the top left one.
import "./diagram.css";
import type { ComponentChildren } from "preact";
import { CELL } from "../grid/drawing";
import { Icon } from "../ui/Icon";

export type Spot = [column: number, row: number];
export type Frame = [left: number, top: number, columns: number, rows: number];

export interface PanelProps {
  frame: Frame;
  /** Adds a tick or a cross. */
  isRight?: boolean;
  caption?: ComponentChildren;
  children?: ComponentChildren;
}

/** One drawing of a picture: the part of its children that lies within `frame`. */
export function Panel({ frame, isRight, caption, children }: PanelProps) {
  return (
    <div class="rule-panel" style={{ "--ratio": frame[2] / frame[3] }}>
      <svg viewBox={frame.map((cells) => cells * CELL).join(" ")} aria-hidden="true">
        {children}
      </svg>
      {isRight !== undefined && (
        <span class="rule-verdict" data-right={isRight}>
          <Icon name={isRight ? "check" : "close"} />
        </span>
      )}
      {caption !== undefined && <b>{caption}</b>}
    </div>
  );
}

/** Stands between a panel of before and one of after. */
export function Then() {
  return <Icon name="arrow" />;
}

function centre([column, row]: Spot) {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** Draws its children around the centre of a cell. */
export function On({ spot, children }: { spot: Spot; children: ComponentChildren }) {
  const { x, y } = centre(spot);
  return <g transform={`translate(${x} ${y})`}>{children}</g>;
}

function Stroke({ path }: { path: string }) {
  return (
    <g class="rule-stroke">
      <path d={path} />
      <path d={path} />
    </g>
  );
}

const ARROW_HEAD = 30;
/** An arrow leaves this much of its first and last cells to what stands on them. */
const ARROW_GAPS = { tail: 42, tip: 14 };

export function Arrow({ from, to }: { from: Spot; to: Spot }) {
  const [tail, tip] = [centre(from), centre(to)];
  const end = Math.hypot(tip.x - tail.x, tip.y - tail.y) - ARROW_GAPS.tip;
  const degrees = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  const barb = (side: number) => `M${end} 0l${-ARROW_HEAD * 0.8} ${side * ARROW_HEAD * 0.7}`;
  return (
    <g transform={`translate(${tail.x} ${tail.y}) rotate(${degrees})`}>
      <Stroke path={`M${ARROW_GAPS.tail} 0H${end}${barb(1)}${barb(-1)}`} />
    </g>
  );
}

export function Ring({ spot }: { spot: Spot }) {
  return (
    <On spot={spot}>
      <Stroke path="M-42 0a42 42 0 1 0 84 0 42 42 0 1 0-84 0" />
    </On>
  );
}
