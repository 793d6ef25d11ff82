import { CELL } from "./drawing";
import type { GridLook } from "./GridBoard";
import type { GridView } from "./view";

interface GridPictureProps {
  look: GridLook;
  view: GridView;
  /** In degrees. */
  tilt: number;
  backdrop: string;
  ornament: string;
}

/** A home-page picture: the game's own board lying askew on a coloured tile. */
export function GridPicture({ look, view, tilt, backdrop, ornament }: GridPictureProps) {
  const { margin } = look;
  const width = view.columns * CELL + 2 * margin;
  const height = view.rows * CELL + 2 * margin;
  const centred = `scale(${236 / height}) translate(${-width / 2} ${-height / 2})`;
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <rect width="400" height="300" fill={backdrop} />
      <g fill={ornament}>
        <circle r="130" />
        <circle cx="400" cy="300" r="150" />
        <circle cx="368" cy="36" r="14" />
        <circle cx="30" cy="266" r="10" />
      </g>
      <g transform={`translate(204 158) rotate(${tilt}) ${centred}`}>
        <rect width={width} height={height} rx={width / 26} fill="#2a1405" opacity="0.25" />
      </g>
      <g transform={`translate(200 148) rotate(${tilt}) ${centred} translate(${margin} ${margin})`}>
        <look.Art view={view} />
      </g>
    </svg>
  );
}
