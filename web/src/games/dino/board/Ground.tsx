import { coloursOf } from "../art/palette";
import type { DinoView } from "../view";
import { At, CELL, centreOf, SHORE } from "./drawing";

const FOOTPRINT =
  "M0 24C-14 24-16 12-26-12-14-10-10-4-7 0-8-10-5-20 0-28 5-20 8-10 7 0 10-4 14-10 26-12 16 12 14 24 0 24z";

const RIPPLES = "m-30 4q8-9 16 0t16 0m-8 18q8-9 16 0t16 0";

/** A fixed scatter that does not line up with rows or columns. */
function scattered(cells: number[], oneIn: number): number[] {
  return cells.filter((cell) => ((cell * cell * 7 + cell * 31) % 101) % oneIn === 1);
}

/**
 * The island under everything else: beach, grass, and each dino's start and corner. An expedition's
 * beach is made of cells, and the sea lies around it.
 */
export function Ground({ view }: { view: DinoView }) {
  const side = view.size * CELL;
  const beach = view.expedition?.beach ?? [];
  const cells = Array.from({ length: view.size * view.size }, (_, cell) => cell).filter(
    (cell) => !beach.includes(cell),
  );
  const drawnAt = (places: number[], shape: string) =>
    places
      .map((cell) => centreOf(view, cell))
      .map(({ x, y }) => `M${x} ${y}${shape}`)
      .join("");
  const chequered = (places: number[]) =>
    drawnAt(
      places.filter((cell) => cell % 2 === 0),
      "m-50-50h100v100h-100z",
    );
  const square = (margin: number, rx: number) => {
    const width = side + 2 * margin;
    return { x: -margin, y: -margin, width, height: width, rx };
  };

  return (
    <>
      {view.expedition ? (
        <>
          <rect class="dino-sea" {...square(SHORE, 44)} />
          <rect class="dino-surf" {...square(6, 26)} />
          <rect class="dino-beach" {...square(4, 24)} />
          <path class="dino-dunes" d={chequered(beach)} />
          <path class="dino-ripples" d={drawnAt(scattered(beach, 3), RIPPLES)} />
          <rect class="dino-grass" {...square(4 - CELL, 20)} />
        </>
      ) : (
        <>
          <rect class="dino-beach" {...square(SHORE, 44)} />
          <rect class="dino-grass" {...square(4, 20)} />
        </>
      )}
      <path class="dino-chequer" d={chequered(cells)} />
      <path
        class="dino-tufts"
        d={drawnAt(scattered(cells, 5), "m-22 26l-7-14m13 14v-20m6 20l7-14")}
      />
      <path class="dino-flowers" d={drawnAt(scattered(cells, 9), "m20-18h.1m-13-10h.1m19-4h.1")} />
      {view.dinos.map((dino, seat) => (
        <g key={dino.start} fill={coloursOf(seat).skin}>
          <At view={view} cell={dino.start}>
            <path d={FOOTPRINT} opacity="0.6" stroke={coloursOf(seat).shade} stroke-width="3" />
          </At>
          <At view={view} cell={dino.fort}>
            <rect x="-50" y="-50" width="100" height="100" rx="16" opacity="0.55" />
          </At>
        </g>
      ))}
    </>
  );
}
