import "./velha.css";
import {
  type ArtProps,
  AtCell,
  GhostPiece,
  PieceIcon,
  pathAlong,
  piecesOf,
  WoodenFrame,
} from "../../grid/drawing";

export const MARGIN = 22;

const CHALK_LINES = "M101 14q-4 130 0 272M199 13q4 140 1 274M14 101q140-5 272-1M13 199q130 5 273 1";
const CROSS = ["M-26-27Q0-2 27 26", "M26-27Q-3-1-26 27"];
const NOUGHT = ["M5-29C-36-32-41 28-1 30C37 31 41-25-6-28"];

function Mark({ seat, fresh = false }: { seat: number; fresh?: boolean }) {
  return (
    <g class={`velha-mark velha-seat-${seat}`}>
      {(seat === 0 ? CROSS : NOUGHT).map((stroke) => (
        <path key={stroke} d={stroke} pathLength={1} class={fresh ? "drawn-stroke" : ""} />
      ))}
    </g>
  );
}

export function SideIcon({ seat }: { seat: number }) {
  return (
    <PieceIcon>
      <rect class="velha-slate" x="-48" y="-48" width="96" height="96" rx="24" />
      <g transform="scale(0.85)">
        <Mark seat={seat} />
      </g>
    </PieceIcon>
  );
}

/** Chalk on a school slate. */
export function Art({ view, playable = [], ghost }: ArtProps) {
  return (
    <>
      <WoodenFrame view={view} margin={MARGIN} />
      <rect class="velha-slate" x="-8" y="-8" width="316" height="314" rx="6" />
      <path class="velha-lines" d={CHALK_LINES} />
      {playable.map((cell) => (
        <AtCell key={cell} view={view} cell={cell}>
          <circle class="velha-hint" r="3" />
        </AtCell>
      ))}
      {piecesOf(view).map(({ cell, seat }) => (
        <AtCell key={`piece-${cell}`} view={view} cell={cell}>
          {cell === view.last && (
            <rect class="velha-last" x="-42" y="-42" width="84" height="84" rx="12" />
          )}
          <Mark seat={seat} fresh={cell === view.last} />
        </AtCell>
      ))}
      <GhostPiece view={view} ghost={ghost} Piece={Mark} />
      {view.lines.map((line) => (
        <path
          key={line.join()}
          class="velha-win drawn-stroke"
          d={pathAlong(view, line)}
          pathLength={1}
        />
      ))}
    </>
  );
}
