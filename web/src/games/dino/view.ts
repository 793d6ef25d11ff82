import type { Dino, DinoCrack, DinoView } from "../../api/types";

export type {
  Dino,
  DinoBump as Bump,
  DinoCrack as Crack,
  DinoDeath as Death,
  DinoDirection as Direction,
  DinoStep as StepOffer,
  DinoSurprise as Surprise,
  DinoTurn as TurnEvents,
  DinoView,
} from "../../api/types";

export function rowOf(view: DinoView, cell: number): number {
  return Math.floor(cell / view.size);
}

export function columnOf(view: DinoView, cell: number): number {
  return cell % view.size;
}

export function goalOf(dino: Dino): number {
  return dino.has_egg ? dino.fort : dino.egg;
}

export function isOnEgg(dino: Dino): boolean {
  return !dino.has_egg && dino.cell === dino.egg;
}

export function cracksOf(view: DinoView): DinoCrack[] {
  return view.expedition?.cracks ?? [];
}

/** How many rounds end, this one included, before `cell` is lava. Undefined if it has no crack. */
export function roundsToLava(view: DinoView, cell: number): number | undefined {
  const crack = cracksOf(view).find((each) => each.cell === cell);
  return crack && crack.round - view.round + 1;
}
