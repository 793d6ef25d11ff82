export const PLAYERS_PATH = "/players";

export function profilePath(nickname: string): string {
  return `${PLAYERS_PATH}/${nickname}`;
}
