import { Refusal, request } from "../api/http";
import type { Table } from "../api/types";
import { games } from "../games";
import type { Address } from "./address";
import { type Line, type Position, type Replayed, replayLine } from "./api";
import { hasEngine, isContested } from "./assistance";
import * as tree from "./tree";

export const studiedGames = games.filter((game) => game.look);

/** How many mistakes lie behind in a retry, and for how many of them a good move was found. */
export interface RetryPlace {
  done: number;
  found: number;
}

/** What an analysis board holds: a main line, its variations, and a place in them. */
export interface Study {
  /** Where the main line was played. */
  table: Table | null;
  names: string[];
  main: Replayed;
  /** In the order that `tree.ts` describes. */
  variations: Replayed[];
  /** The first line that leads to the position on the board. */
  current: Replayed;
  /** How many actions of the current line are on the board. */
  at: number;
  isReviewed: boolean;
  /** Whether the review speaks of the move about to be played, instead of the last one. */
  looksAhead?: boolean;
  /** The seat whose mistakes are being tried again. */
  retrying?: number;
  retryPlace?: RetryPlace;
  /** Until the next step, what a deletion can be undone to. */
  beforeDeletion?: Study;
}

export function linesOf(study: Study): Replayed[] {
  return [study.main, ...study.variations];
}

export function inVariation(study: Study): boolean {
  return study.current !== study.main;
}

/** A game that was played at a table, or is known to have ended early, stays as it was. */
function isMainFixed(study: Study): boolean {
  return Boolean(study.table || study.main.ending);
}

/** The way to the position after `length` actions of `line`. */
export function lineUpTo({ game, start, log }: Line, length: number): Line {
  return { game, start, log: log.slice(0, length) };
}

export function lineOnBoard(study: Study): Line {
  return lineUpTo(study.current, study.at);
}

export function positionOnBoard(study: Study): Position {
  return study.current.positions[study.at] as Position;
}

/** How many actions the current line shares with the main line. */
export function branchPoint({ main, current }: Study): number {
  return tree.sharedLength(current.log, main.log);
}

/** The place in the main line's log of the move that the review speaks of. */
export function discussedMove(study: Study): number {
  if (inVariation(study)) return branchPoint(study);
  return study.looksAhead ? study.at : study.at - 1;
}

/** Stepping back to where a variation began returns to the line that it left. */
export function goTo(study: Study, at: number, { log }: { log: string[] } = study.current): Study {
  const path = log.slice(0, Math.max(0, at));
  const current = linesOf(study).find((line) => tree.passesThrough(line, path)) ?? study.main;
  return { ...study, current, at: path.length, looksAhead: false, beforeDeletion: undefined };
}

/** The line that a step forward follows. A variation may go on where the game stopped. */
export function lineAhead(study: Study): Replayed {
  return tree.branchesAt(linesOf(study), lineOnBoard(study).log)[0] ?? study.current;
}

/** Takes the next or the previous alternative to the last move; null if it has none. */
export function switchBranch(study: Study, by: 1 | -1): Study | null {
  if (study.at === 0) return null;
  const branches = tree.branchesAt(linesOf(study), study.current.log.slice(0, study.at - 1));
  const other = branches.at((branches.indexOf(study.current) + by) % branches.length);
  return branches.length > 1 ? goTo(study, study.at, other) : null;
}

function withLines(study: Study, [main = study.main, ...variations]: Replayed[], path: string[]) {
  return goTo({ ...study, main, variations }, path.length, { log: path });
}

/** Moves the variation on the board up; null if it can go no higher. */
export function promote(study: Study): Study | null {
  const path = lineOnBoard(study).log;
  const lines = tree.promoted(linesOf(study), path, isMainFixed(study));
  return lines && withLines(study, lines, path);
}

/** Deletes the last move on the board and all that follows it; null if it must stay. */
export function deleteMove(study: Study): Study | null {
  const { current, at } = study;
  if (at === 0 || (isMainFixed(study) && !inVariation(study))) return null;
  const log = current.log.slice(0, at - 1);
  const stem = { ...current, log, positions: current.positions.slice(0, at) };
  const lines = tree.pruned(linesOf(study), lineOnBoard(study).log, stem);
  return { ...withLines(study, lines, log), beforeDeletion: study };
}

function refuseTooMany(variations: number): void {
  if (variations > tree.MOST_VARIATIONS) throw new Refusal("too_many_variations");
}

/** Follows a line that already has `actions` next; otherwise extends one or starts a variation. */
export async function play(study: Study, actions: string[]): Promise<Study> {
  const line = lineOnBoard(study);
  const log = [...line.log, ...actions];
  const known = linesOf(study);
  if (known.some((each) => tree.passesThrough(each, log))) return goTo(study, log.length, { log });
  const lines = tree.withLine(known, await replayLine({ ...line, log }), isMainFixed(study));
  refuseTooMany(lines.length - 1);
  return withLines(study, lines, log);
}

/** Starts on the mistakes of `seat`: by default the visitor's own, or else the loser's. */
export function startRetry(study: Study, seat?: number): Study {
  const mine = study.table?.mine ?? [];
  const outcome = study.main.outcome ?? study.main.positions.at(-1)?.outcome;
  const loser = outcome?.winners[0] === 0 ? 1 : 0;
  const retrying = seat ?? (mine.length === 1 ? mine[0]?.seat : loser);
  return { ...study, isReviewed: true, retrying };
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
  refuseTooMany(address.tree?.length ?? 0);
  const logs = tree.readVariations(line.log, address.tree ?? []);
  if (address.variation) logs.push(address.variation);
  const [main, ...others] = await Promise.all([
    replayLine({ ...line, ending, outcome }),
    ...logs.map((log) => replayLine({ ...line, log })),
  ]);
  const lines = others.reduce((known, other) => tree.withLine(known, other, true), [main]);
  refuseTooMany(lines.length - 1);

  const names = [0, 1].map((seat) => address.names?.[seat] ?? "");
  const isReviewed = address.review ?? false;
  const bare = { table, names, main, variations: [], current: main, at: 0, isReviewed };
  const shown = (address.variation && others.at(-1)) || main;
  const study = withLines(bare, lines, shown.log.slice(0, address.at));
  if (!address.retry) return study;
  const { done = 0, fixed = 0 } = address;
  return { ...startRetry(study, address.side), retryPlace: { done, found: Math.min(fixed, done) } };
}

export function addressOf(study: Study): Address {
  const { game, start, log, ending, outcome } = study.main;
  const pasted = { game, start, log, ending, outcome, names: study.names };
  const hasOthers = study.variations.some((line) => line !== study.current);
  return {
    ...(study.table ? { table: study.table.id } : pasted),
    tree: hasOthers ? tree.writeVariations(linesOf(study).map((line) => line.log)) : undefined,
    variation: inVariation(study) ? study.current.log : undefined,
    at: study.at < study.current.log.length ? study.at : undefined,
    review: study.isReviewed,
    retry: study.retrying !== undefined,
    side: study.retrying,
    done: study.retryPlace?.done,
    fixed: study.retryPlace?.found,
  };
}
