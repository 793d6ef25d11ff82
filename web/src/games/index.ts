import * as catalogue from "./catalogue";
import type { Cover } from "./game";

export const games: Cover[] = Object.values(catalogue).sort((a, b) => a.order - b.order);

export function findGame(id: string): Cover | undefined {
  return games.find((game) => game.id === id);
}
