export const PUZZLES_PATH = "/puzzles";
export const DAILY_PUZZLE_PATH = `${PUZZLES_PATH}/daily`;

export function gamePuzzlesPath(game: string): string {
  return `${PUZZLES_PATH}/${game}`;
}

export function missedWinPath(id: string): string {
  return `${PUZZLES_PATH}/missed/${id}`;
}
