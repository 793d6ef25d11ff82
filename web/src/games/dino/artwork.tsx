import { SURPRISE_ART } from "./art/things";
import { Ground } from "./board/Ground";
import { Herd } from "./board/Herd";
import { Landmarks } from "./board/Landmarks";
import { Lava } from "./board/Lava";
import type { DinoView } from "./view";

function StillIsland({ view }: { view: DinoView }) {
  return (
    <>
      <Ground view={view} />
      <Lava view={view} scene={null} />
      <Landmarks view={view} scene={null} />
      <Herd view={view} scene={null} mover={undefined} />
    </>
  );
}

/** Lent to the rules' pictures. Were two parts to import it, every page would download it. */
export const artwork = { StillIsland, surprises: SURPRISE_ART };
