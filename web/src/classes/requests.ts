import { API_ROOT, request } from "../api/http";
import type { ClassProgress, ClassSummary, Intake, ListRow, LoginCards } from "../api/types";

const ROOT = "/admin/classes";

export async function fetchClasses(): Promise<ClassSummary[]> {
  return (await request<{ classes: ClassSummary[] }>(ROOT)).classes;
}

export function fetchClass(id: string): Promise<ClassProgress> {
  return request(`${ROOT}/${encodeURIComponent(id)}`);
}

export function progressAddress(id: string): string {
  return `${API_ROOT}${ROOT}/${id}/progress.csv`;
}

/** What `list` would do to the class `id`, or to a new one. */
export async function previewList(list: Blob, id?: string): Promise<ListRow[]> {
  const query = id ? `?class=${id}` : "";
  return (await request<{ rows: ListRow[] }>(`${ROOT}/preview${query}`, list)).rows;
}

export function createClass(name: string, list: Blob): Promise<Intake> {
  return request(`${ROOT}?name=${encodeURIComponent(name)}`, list);
}

export function addList(id: string, list: Blob): Promise<Intake> {
  return request(`${ROOT}/import?class=${id}`, list);
}

export function renameClass(id: string, name: string): Promise<void> {
  return request(`${ROOT}/${id}/rename`, { name });
}

export function deleteClass(id: string): Promise<void> {
  return request(`${ROOT}/${id}/delete`, {});
}

export function addMember(id: string, nickname: string): Promise<void> {
  return request(`${ROOT}/${id}/members`, { nickname });
}

export function removeMember(id: string, nickname: string): Promise<void> {
  return request(`${ROOT}/${id}/members/${nickname}/remove`, {});
}

export function issueCards(id: string, onlyMissing: boolean): Promise<LoginCards> {
  return request(`${ROOT}/${id}/cards`, { only_missing: onlyMissing });
}

export function replaceCard(id: string, nickname: string): Promise<LoginCards> {
  return request(`${ROOT}/${id}/members/${nickname}/card`, {});
}
