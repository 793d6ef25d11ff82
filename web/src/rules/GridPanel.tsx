import { CELL } from "../grid/drawing";
import type { GridLook } from "../grid/GridBoard";
import type { GridView } from "../grid/view";
import { type Frame, Panel, type PanelProps } from "./diagram";

interface GridPanelProps extends Partial<PanelProps> {
  look: GridLook;
  view: GridView;
  playable?: number[];
}

/** A grid game's board, whole unless it is given a frame, under the marks that are its children. */
export function GridPanel({ look, view, playable, children, ...panel }: GridPanelProps) {
  const edge = look.margin / CELL;
  const whole: Frame = [-edge, -edge, view.columns + 2 * edge, view.rows + 2 * edge];
  return (
    <Panel frame={whole} {...panel}>
      <look.Art view={view} playable={playable} />
      {children}
    </Panel>
  );
}
