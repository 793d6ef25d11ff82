import type { GridView } from "../grid/view";

export type FinalStatus = "ganhou" | "perdeu" | "empate" | "wo";

/** What the program sends after each change; see docs/programmers/velha-xml.md. */
export interface WindowState {
  type: "window";
  remote: { kind: "server" | "registry"; host: string; port: number };
  /** Null when a person plays. */
  level: number | null;
  link: "idle" | "connecting" | "connected";
  failure: { code: string; message: string } | null;
  game: { mark: "X" | "O"; name: string; status: "aguarde" | "jogue" | FinalStatus } | null;
  turn: number;
  view: GridView;
  results: Partial<Record<FinalStatus, number>>;
}

export function seatOf({ game }: WindowState): number | undefined {
  return game ? ["X", "O"].indexOf(game.mark) : undefined;
}
