import { API_ROOT, request } from "../api/http";
import { ensureIdentity } from "../api/identity";
import type { Table } from "../api/types";

const UPLOAD_TIMEOUT_MS = 60_000;

/** The table as it stood after this many actions. */
export function fetchStep(id: string, moves: number): Promise<Table> {
  return request(`/tables/${id}/steps/${moves}`);
}

export function recordAddress(id: string): string {
  return `${API_ROOT}/tables/${id}/record`;
}

export async function uploadRecord(record: object): Promise<Table> {
  await ensureIdentity();
  return request("/records", record, UPLOAD_TIMEOUT_MS);
}
