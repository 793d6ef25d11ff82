import "./lig4.css";
import {
  type ArtProps,
  AtCell,
  CELL,
  centreOf,
  GhostPiece,
  PieceIcon,
  pathAlong,
  piecesOf,
} from "../../grid/drawing";
import type { GridView } from "../../grid/view";

export const MARGIN = 34;

const HOLE = 41;
const STAR = "M0-21 6-8 20-6.5 9.5 3 12.5 17 0 10-12.5 17-9.5 3-20-6.5-6-8z";

function Disc({ seat }: { seat: number }) {
  return (
    <g class={`lig4-seat-${seat}`}>
      <circle class="lig4-rim" r="44" />
      <circle class="lig4-face" r="32" />
      {seat === 0 ? <path class="lig4-star" d={STAR} /> : <circle class="lig4-ring" r="15" />}
    </g>
  );
}

export function SideIcon({ seat }: { seat: number }) {
  return (
    <PieceIcon>
      <Disc seat={seat} />
    </PieceIcon>
  );
}

function holesPath(view: GridView): string {
  const arc = `a${HOLE} ${HOLE} 0 1 0`;
  const holes = view.cells.map((_, cell) => {
    const { x, y } = centreOf(view, cell);
    return `M${x - HOLE} ${y}${arc} ${2 * HOLE} 0${arc} ${-2 * HOLE} 0z`;
  });
  return holes.join("");
}

/** The front plate, whose holes show the discs falling behind it. */
function Plate({ view }: { view: GridView }) {
  const width = view.columns * CELL;
  const height = view.rows * CELL;
  const holes = holesPath(view);
  const columns = Array.from({ length: view.columns }, (_, column) => column);
  return (
    <>
      <path class="lig4-plate" d={`M-5 ${-MARGIN}H${width + 5}V${height}H-5z${holes}`} />
      <path class="lig4-holes" d={holes} />
      {columns.map((column) => (
        <text key={column} class="lig4-number" x={(column + 0.5) * CELL} y={height + 17}>
          {column + 1}
        </text>
      ))}
    </>
  );
}

function Piece({ view, cell, seat }: { view: GridView; cell: number; seat: number }) {
  const drop = centreOf(view, cell).y - 10;
  const fall = { "--drop": `${-drop}px`, "--fall-time": `${200 + drop / 2}ms` };
  return (
    <AtCell view={view} cell={cell}>
      <g class={cell === view.last ? "lig4-falling" : ""} style={fall}>
        <Disc seat={seat} />
      </g>
    </AtCell>
  );
}

export function Art({ view, playable = [], ghost }: ArtProps) {
  const width = view.columns * CELL + 2 * MARGIN;
  const height = view.rows * CELL + 2 * MARGIN;
  const ringed = view.lines.length > 0 ? new Set(view.lines.flat()) : [view.last ?? []].flat();
  return (
    <>
      <rect class="lig4-base" x={-MARGIN} y={-MARGIN} width={width} height={height} rx="28" />
      <rect class="lig4-plate" x={-MARGIN} y={-MARGIN} width={width} height={height - 8} rx="28" />
      <rect class="lig4-back" width={view.columns * CELL} height={view.rows * CELL - 4} />
      {playable.map((cell) => (
        <AtCell key={cell} view={view} cell={cell}>
          <circle class="lig4-hint" r="8" />
        </AtCell>
      ))}
      {piecesOf(view).map((piece) => (
        <Piece key={`piece-${piece.cell}`} view={view} {...piece} />
      ))}
      <GhostPiece view={view} ghost={ghost} Piece={Disc} />
      <Plate view={view} />
      {[...ringed].map((cell) => (
        <AtCell key={`ring-${cell}`} view={view} cell={cell}>
          <circle class="lig4-highlight" r="43" />
        </AtCell>
      ))}
      {view.lines.map((line) => (
        <path
          key={line.join()}
          class="lig4-win drawn-stroke"
          d={pathAlong(view, line)}
          pathLength={1}
        />
      ))}
    </>
  );
}
