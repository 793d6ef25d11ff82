import "./marks.css";
import { AtCell } from "./drawing";
import type { GridView } from "./view";

/** A note on a cell, drawn over any game's artwork. */
export type Mark = { cell: number; description: string } & (
  | { kind: "hint" }
  | { kind: "score"; text: string; tone: Tone; isExact: boolean; isBest: boolean }
  | { kind: "glyph"; text: string; verdict: string }
);

export type Tone = "good" | "even" | "bad";

/** On a board with fewer columns than this the cells are large, so marks shrink within them. */
const FULL_SIZE_COLUMNS = 5;

function Shape({ mark }: { mark: Mark }) {
  switch (mark.kind) {
    case "hint":
      return (
        <g class="mark-hint">
          <circle r="37" />
          <circle r="37" />
        </g>
      );
    case "score":
      return (
        <g class="mark-score" data-tone={mark.tone} data-exact={mark.isExact}>
          {mark.isBest && <rect class="mark-best" x="-49" y="-33" width="98" height="66" rx="22" />}
          <rect class="mark-plate" x="-42" y="-26" width="84" height="52" rx="16" />
          <text y="11">{mark.text}</text>
        </g>
      );
    case "glyph":
      return (
        <g class="mark-glyph" data-verdict={mark.verdict} transform="translate(30 -36)">
          <circle r="22" />
          <text y="9">{mark.text}</text>
        </g>
      );
  }
}

export function Marks({ view, marks }: { view: GridView; marks: Mark[] }) {
  const scale = Math.min(1, view.columns / FULL_SIZE_COLUMNS);
  return (
    <>
      {marks.map((mark) => (
        <AtCell key={`${mark.kind} ${mark.cell}`} view={view} cell={mark.cell}>
          <g transform={`scale(${scale})`}>
            <Shape mark={mark} />
          </g>
        </AtCell>
      ))}
    </>
  );
}
