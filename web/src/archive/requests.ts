import { request } from "../api/http";
import type { ArchiveReport, ArchiveSizes } from "../api/types";

/** The reply comes only once all is stored or removed. */
const WORK_TIMEOUT_MS = 600_000;

export function fetchSizes(): Promise<ArchiveSizes> {
  return request("/admin/archive");
}

/** The companions, which hold names, go first in the same body. */
export function importFile(game: string, file: File, companions: File[]): Promise<ArchiveReport> {
  const query = new URLSearchParams({
    game,
    name: file.name,
    companions: companions.map(({ name, size }) => `${name}:${size}`).join(),
  });
  const body = new Blob([...companions, file]);
  return request(`/admin/archive/import?${query}`, body, WORK_TIMEOUT_MS);
}

export async function emptyArchive(game: string): Promise<void> {
  await request("/admin/archive/empty", { game }, WORK_TIMEOUT_MS);
}
