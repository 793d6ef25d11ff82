import { type Charter, charter } from "../api/club";
import { request } from "../api/http";

export async function changeCharter(change: Partial<Charter>): Promise<void> {
  charter.set(await request<Charter>("/admin/club", change));
}

export interface Deed {
  id: number;
  at: string;
  admin: string | null;
  kind: string;
  subject: string;
  detail: string;
}

/** The newest of the admins' actions, or those older than the one with the id `before`. */
export function fetchDeeds(before?: number): Promise<{ actions: Deed[]; more: boolean }> {
  return request(`/admin/actions${before === undefined ? "" : `?before=${before}`}`);
}
