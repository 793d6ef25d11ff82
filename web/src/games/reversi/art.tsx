import "./reversi.css";
import {
  type ArtProps,
  AtCell,
  CELL,
  centreOf,
  GhostPiece,
  PieceIcon,
  piecesOf,
  WoodenFrame,
} from "../../grid/drawing";
import type { GridView } from "../../grid/view";

export const MARGIN = 38;
export const FILES = "abcdefgh";

const RIPPLE_MS_PER_CELL = 50;

function Disc({ seat }: { seat: number }) {
  return (
    <g class={`reversi-seat-${seat}`}>
      <circle class="reversi-shadow" cy="6" r="41" />
      <circle class="reversi-edge" cy="2" r="41" />
      <circle class="reversi-face" cy="-2" r="40" />
      {seat === 0 ? (
        <path class="reversi-emblem" d="M0-22Q3-5 20-2 3 1 0 18-3 1-20-2-3-5 0-22z" />
      ) : (
        <circle class="reversi-emblem" cy="-2" r="24" />
      )}
    </g>
  );
}

export function SideIcon({ seat }: { seat: number }) {
  return (
    <PieceIcon>
      <circle class="reversi-felt" r="50" />
      <g transform="scale(0.92)">
        <Disc seat={seat} />
      </g>
    </PieceIcon>
  );
}

function Felt({ view }: { view: GridView }) {
  const side = view.columns * CELL;
  return (
    <>
      <WoodenFrame view={view} margin={MARGIN} />
      <rect class="reversi-felt" width={side} height={side} />
      {[...FILES].map((file, index) => (
        <g key={file}>
          <path class="reversi-line" d={`M${index * CELL} 0v${side}M0 ${index * CELL}h${side}`} />
          <text class="reversi-label" x={(index + 0.5) * CELL} y="-11">
            {file}
          </text>
          <text class="reversi-label" x="-19" y={(index + 0.5) * CELL + 8}>
            {index + 1}
          </text>
        </g>
      ))}
      <path class="reversi-points" d="M200 200h0M600 200h0M200 600h0M600 600h0" />
      <rect class="reversi-border" width={side} height={side} rx="2" />
    </>
  );
}

/** Turns over in a ripple that spreads from the disc just played. */
function FlippingDisc({ view, cell, seat }: { view: GridView; cell: number; seat: number }) {
  const here = centreOf(view, cell);
  const origin = centreOf(view, view.last ?? cell);
  const distance = Math.hypot(here.x - origin.x, here.y - origin.y) / CELL;
  return (
    <g style={{ "--flip-delay": `${distance * RIPPLE_MS_PER_CELL}ms` }}>
      <g class="reversi-leaving">
        <Disc seat={1 - seat} />
      </g>
      <g class="reversi-arriving">
        <Disc seat={seat} />
      </g>
    </g>
  );
}

export function Art({ view, playable = [], ghost }: ArtProps) {
  return (
    <>
      <Felt view={view} />
      {playable.map((cell) => (
        <AtCell key={cell} view={view} cell={cell}>
          <circle class="reversi-hint" r="13" />
        </AtCell>
      ))}
      {piecesOf(view).map(({ cell, seat }) => (
        <AtCell key={`${cell}-${seat}`} view={view} cell={cell}>
          {view.flipped.includes(cell) ? (
            <FlippingDisc view={view} cell={cell} seat={seat} />
          ) : (
            <g class={cell === view.last ? "reversi-placed" : ""}>
              <Disc seat={seat} />
              {cell === view.last && <circle class="reversi-last" r="45" />}
            </g>
          )}
        </AtCell>
      ))}
      <GhostPiece view={view} ghost={ghost} Piece={Disc} />
    </>
  );
}
