import { Refusal, request } from "../api/http";
import type { Table } from "../api/types";
import { games } from "../games";
import type { Address } from "./address";
import { type Line, type Position, type Replayed, replayLine } from "./api";
import { hasEngine, isContested } from "./assistance";

export const studiedGames = games.filter((game) => game.look);

/** What an analysis board holds: a main line, at most one variation, and a place in them. */
export interface Study {
  /** Where the main line was played, in which case it cannot be extended. */
  table: Table | null;
  names: string[];
  main: Replayed;
  variation: Replayed | null;
  inVariation: boolean;
  /** How many actions of the current line are on the board. */
  at: number;
  isReviewed: boolean;
  /** Whether the review speaks of the move about to be played, instead of the last one. */
  looksAhead?: boolean;
}

export function currentLine(study: Study): Replayed {
  return (study.inVariation && study.variation) || study.main;
}

export function lineOnBoard(study: Study): Line {
  const { game, start, log } = currentLine(study);
  return { game, start, log: log.slice(0, study.at) };
}

export function positionOnBoard(study: Study): Position {
  return currentLine(study).positions[study.at] as Position;
}

/** How many actions the variation shares with the main line. */
export function branchPoint({ main, variation }: Study): number {
  const log = variation?.log ?? [];
  const first = log.findIndex((action, index) => action !== main.log[index]);
  return first < 0 ? log.length : first;
}

/** The place in the main line's log of the move that the review speaks of. */
export function discussedMove(study: Study): number {
  if (study.inVariation) return branchPoint(study);
  return study.looksAhead ? study.at : study.at - 1;
}

/** Stepping back to where the variation began returns to the main line. */
export function goTo(study: Study, at: number, inVariation = study.inVariation): Study {
  const moved = {
    ...study,
    looksAhead: false,
    inVariation: inVariation && at > branchPoint(study),
  };
  return { ...moved, at: Math.max(0, Math.min(at, currentLine(moved).log.length)) };
}

/** Follows a line that already has `action` next; otherwise extends one or starts a variation. */
export async function play(study: Study, action: string): Promise<Study> {
  const line = lineOnBoard(study);
  const log = [...line.log, action];
  const goesOn = (known: Line | null) => log.every((each, index) => each === known?.log[index]);
  if (goesOn(study.main)) return goTo(study, log.length, false);
  if (goesOn(study.variation)) return goTo(study, log.length, true);

  const played = await replayLine({ ...line, log });
  const isOpenEnded = !study.table && !study.main.ending;
  const extendsMain = isOpenEnded && !study.inVariation && study.at === study.main.log.length;
  if (extendsMain) return goTo({ ...study, main: played }, log.length);
  return goTo({ ...study, variation: played }, log.length, true);
}

async function fetchStudiedTable(id: string): Promise<Table> {
  const table = await request<Table>(`/tables/${encodeURIComponent(id)}`);
  if (!hasEngine(table)) throw new Refusal("no_engine");
  if (isContested(table)) throw new Refusal("no_assistance");
  return table;
}

export async function openStudy(address: Address, defaultGame: string): Promise<Study> {
  const table = address.table ? await fetchStudiedTable(address.table) : null;
  const line = {
    game: table?.game ?? address.game ?? defaultGame,
    start: table?.start ?? address.start ?? "",
    log: table?.log ?? address.log ?? [],
  };
  const { ending, outcome } = table ?? address;
  const [main, variation] = await Promise.all([
    replayLine({ ...line, ending, outcome }),
    address.variation ? replayLine({ ...line, log: address.variation }) : null,
  ]);
  const names = [0, 1].map((seat) => address.names?.[seat] ?? "");
  const isReviewed = address.review ?? false;
  const study = { table, names, main, variation, inVariation: false, at: 0, isReviewed };
  return goTo(study, address.at ?? (variation ?? main).log.length, variation !== null);
}

export function addressOf(study: Study): Address {
  const { game, start, log, ending, outcome } = study.main;
  const pasted = { game, start, log, ending, outcome, names: study.names };
  return {
    ...(study.table ? { table: study.table.id } : pasted),
    variation: study.inVariation ? study.variation?.log : undefined,
    at: study.at < currentLine(study).log.length ? study.at : undefined,
    review: study.isReviewed,
  };
}
