export const LOBBY_PATH = "/lobby";

export function tablePath(id: string): string {
  return `/t/${id}`;
}
