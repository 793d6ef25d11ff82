import { Bang, Fruit } from "./art/expedition";
import { SURPRISE_ART } from "./art/things";
import { Countdowns, Cracks } from "./board/Cracks";
import { Ground } from "./board/Ground";
import { Herd } from "./board/Herd";
import { Landmarks } from "./board/Landmarks";
import { Lava } from "./board/Lava";
import type { DinoView } from "./view";

function StillIsland({ view }: { view: DinoView }) {
  return (
    <>
      <Ground view={view} />
      <Cracks view={view} scene={null} />
      <Lava view={view} scene={null} />
      <Landmarks view={view} scene={null} />
      <Herd view={view} scene={null} mover={undefined} />
      <Countdowns view={view} scene={null} />
    </>
  );
}

/** Lent to the rules' pictures. Were two parts to import it, every page would download it. */
export const artwork = { StillIsland, surprises: SURPRISE_ART, Fruit, Bang };
