// Files and texts that hold games, in any format. The server reads them.
import { Refusal, request } from "../api/http";
import type { GameFile, GameRecord, OwnRecords } from "../api/types";

const LARGEST_BYTES = 4 * 1024 * 1024;
const TIMEOUT_MS = 60_000;

/** The files that a format keeps beside its games, in the order in which the server takes them. */
const COMPANIONS = ["WTH.JOU", "WTH.TRN"];

export interface Source {
  content: Blob;
  companions?: File[];
  /** Settles a text that several games could read. */
  game?: string;
}

/** Of files chosen together, one holds the games and the others may hold their players' names. */
export function sourceOf(files: File[], game?: string): Source | null {
  const companions = COMPANIONS.flatMap((name) =>
    files.filter((file) => file.name.toUpperCase() === name),
  );
  const [content, another] = files.filter((file) => !companions.includes(file));
  if (another) throw new Refusal("one_file_at_a_time");
  if (content) return { content, companions, game };
  return files[0] ? { content: files[0], game } : null;
}

/** Lists its games from the one `after`, or opens the one to `pick`. */
export function readSource(
  { content, companions = [], game }: Source,
  which: { pick?: number; after?: number } = {},
): Promise<GameFile> {
  const body = new Blob([...companions, content]);
  if (body.size > LARGEST_BYTES) throw new Refusal("game_file_too_large");
  const query = new URLSearchParams(game ? { game } : {});
  for (const [name, number] of Object.entries(which)) query.set(name, String(number));
  for (const { name, size } of companions) query.set(name.toUpperCase(), String(size));
  return request(`/game-files/read?${query}`, body, TIMEOUT_MS);
}

/** A record a line, in as many files as it takes for each to be small enough to upload. */
export function filesOf(records: GameRecord[], largestBytes = LARGEST_BYTES): Blob[] {
  const files: Blob[][] = [];
  let room = 0;
  for (const record of records) {
    const line = new Blob([`${JSON.stringify(record)}\n`]);
    if (line.size > room) {
      files.push([]);
      room = largestBytes;
    }
    files[files.length - 1]?.push(line);
    room -= line.size;
  }
  return files.map((lines) => new Blob(lines, { type: "application/jsonl" }));
}

export async function fetchOwnRecords(onCount: (count: number) => void): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page: OwnRecords = await request(`/me/records?after=${after}`, undefined, TIMEOUT_MS);
    records.push(...page.records);
    onCount(records.length);
    after = page.next;
  }
  return records;
}
