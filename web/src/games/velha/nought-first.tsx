// The artwork draws seat 0 as X. At a table whose option `first` is `o`, these trade the marks.
import type { ArtProps } from "../../grid/drawing";
import type { GridLook } from "../../grid/GridBoard";
import type { Language } from "../../i18n/language";
import { Art, SideIcon } from "./art";
import { look } from "./look";

export function noughtFirstStrings(language: Language) {
  return { ...language.velha, sides: ["O", "X"] };
}

function NoughtFirstArt({ view, playable, ghost }: ArtProps) {
  const cells = view.cells.map((seat) => (seat === null ? null : 1 - seat));
  return (
    <Art
      view={{ ...view, cells }}
      playable={playable}
      ghost={ghost && { ...ghost, seat: 1 - ghost.seat }}
    />
  );
}

export const noughtFirstLook: GridLook = {
  ...look,
  Art: NoughtFirstArt,
  colours: [look.colours[1], look.colours[0]],
  strings: noughtFirstStrings,
};

export function NoughtFirstIcon({ seat }: { seat: number }) {
  return <SideIcon seat={1 - seat} />;
}
