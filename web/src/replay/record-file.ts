import { Refusal } from "../api/http";

const LARGEST_BYTES = 1024 * 1024;

/** The JSON object in a file, however an editor saved it. The server judges what it says. */
export async function readRecord(file: Blob): Promise<object> {
  if (file.size > LARGEST_BYTES) throw new Refusal("record_too_large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    const record: unknown = JSON.parse(textOf(bytes));
    if (record instanceof Object && !Array.isArray(record)) return record;
  } catch (error) {
    throw new Refusal("not_a_record", String(error));
  }
  throw new Refusal("not_a_record");
}

function textOf(bytes: Uint8Array): string {
  // JSON starts with an ASCII character, so UTF-16 shows in the first two bytes, marked or not.
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
