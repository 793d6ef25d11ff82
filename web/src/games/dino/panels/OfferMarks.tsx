import { Bang, Flame } from "../art/expedition";
import { Emblem } from "../art/things";
import type { Offer } from "../controls";

/** Shows on an action's cell and on its key that it bumps a rival, or that it gets the dino burnt. */
export function OfferMarks({ offer: { bump, burns } }: { offer: Offer }) {
  if (!bump && !burns) return null;
  return (
    <span class="dino-marks">
      {burns && (
        <Emblem>
          <Flame />
        </Emblem>
      )}
      {bump && (
        <Emblem>
          <Bang />
        </Emblem>
      )}
    </span>
  );
}
