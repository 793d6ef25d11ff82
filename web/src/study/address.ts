// All that an analysis board shows is in its address, so a reload or a shared link brings it back.
import type { End } from "./api";

export const ANALYSIS_PATH = "/analysis";

export interface Address extends End {
  /** A table whose game is the main line. Without one, its end and the next four give it. */
  table?: string;
  game?: string;
  start?: string;
  log?: string[];
  names?: string[];
  /** Every variation, as `writeVariations` spells it. */
  tree?: string[];
  /** Every action, from the start, of the variation that is on the board. */
  variation?: string[];
  /** How many actions are on the board; all of them by default. */
  at?: number;
  review?: boolean;
  /** Whether mistakes are being tried again: those of the seat `side`, or the visitor's. */
  retry?: boolean;
  side?: number;
  /** How many of those mistakes lie behind, and how many of them were fixed. */
  done?: number;
  fixed?: number;
}

export function parseAddress(fragment: string): Address {
  const fields = new URLSearchParams(fragment);
  const list = (name: string) => fields.get(name)?.split(".").filter(Boolean);
  const count = (name: string) => {
    const digits = fields.get(name) ?? "";
    return /^\d+$/.test(digits) ? Number(digits) : undefined;
  };
  const side = fields.get("side") ?? "";
  const ending = fields.get("ending") as End["ending"];
  return {
    table: fields.get("table") ?? undefined,
    game: fields.get("game") ?? undefined,
    start: fields.get("start") ?? undefined,
    log: list("log"),
    ending,
    outcome: ending ? { winners: list("winners")?.map(Number) ?? [] } : null,
    names: fields.getAll("name"),
    tree: fields.get("tree")?.split("_").filter(Boolean),
    variation: list("variation"),
    at: count("at"),
    review: fields.has("review"),
    retry: fields.has("retry"),
    side: /^[01]$/.test(side) ? Number(side) : undefined,
    done: count("done"),
    fixed: count("fixed"),
  };
}

export function hrefOf(address: Address): string {
  const names = address.names?.some(Boolean) ? address.names : [];
  const filled = Object.entries({
    table: address.table,
    game: address.game,
    start: address.start,
    log: address.log?.join("."),
    ending: address.ending,
    winners: address.outcome?.winners.join("."),
    tree: address.tree?.join("_"),
    variation: address.variation?.join("."),
    at: address.at?.toString(),
    review: address.review ? "1" : "",
    retry: address.retry ? "1" : "",
    side: address.side?.toString(),
    done: address.done ? `${address.done}` : "",
    fixed: address.fixed ? `${address.fixed}` : "",
  }).filter((field): field is [string, string] => Boolean(field[1]));
  const fields = new URLSearchParams([...filled, ...names.map((name) => ["name", name])]);
  return `${ANALYSIS_PATH}#${fields}`;
}
