export const LADDER_PATH = "/ladder";

/** Of the page, and under the API's root of the standings. */
export function ladderPath(game: string): string {
  return `${LADDER_PATH}/${game}`;
}
