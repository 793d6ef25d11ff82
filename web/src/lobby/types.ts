import type { Seek } from "../api/types";

export type { ListedTable as TableSummary, Lobby, OwnTable as MyGame, Seek } from "../api/types";

/** What a seek asks for, and a listed table offers. */
export type Terms = Pick<Seek, "game" | "options" | "clock" | "rated">;
