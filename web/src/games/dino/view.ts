import type { Dino, DinoView } from "../../api/types";

export type {
  Dino,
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
