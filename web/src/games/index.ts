import * as catalogue from "./catalogue";
import type { Game } from "./game";

export const games: Game[] = Object.values(catalogue).sort((a, b) => a.order - b.order);

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
