import type { TournamentSummary } from "../api/types";
import { findGame } from "../games";
import type { Language } from "../i18n/language";

export function titleOf({ name, game }: TournamentSummary, language: Language): string {
  return name || language.tournamentRow.unnamed(findGame(game)?.strings(language).name ?? game);
}
