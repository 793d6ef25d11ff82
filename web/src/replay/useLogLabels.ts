import type { Table } from "../api/types";
import { useFetched } from "../api/useFetched";
import type { Game } from "../games/game";
import type { Language } from "../i18n/language";
import { fetchStep } from "./requests";

/**
 * The game's `logLabels`, if it has them. A game that ends early keeps secrets out of the table's
 * view, so they are read from the replay's last step, which shows every seat's side.
 */
export function useLogLabels(game: Game, table: Table, language: Language): string[] {
  const isNeeded = game.logLabels && table.status === "over" && table.ending !== "rules";
  const lastStep = useFetched(isNeeded ? table.id : "", async () =>
    isNeeded ? fetchStep(table.id, table.log.length) : null,
  );
  return game.logLabels?.(lastStep.value ?? table, language) ?? [];
}
