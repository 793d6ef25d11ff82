import { takeCharter } from "../api/club";
import { recode, request } from "../api/http";
import { refreshIdentity } from "../api/identity";
import type { AdminAction, Club } from "../api/types";

export async function checkSetupLink(token: string): Promise<true> {
  await request("/setup/check", { token });
  return true;
}

export async function becomeAdmin(token: string): Promise<void> {
  await request("/setup", { token });
  await refreshIdentity();
}

export async function changeCharter(change: Partial<Club>): Promise<void> {
  if (Object.keys(change).length === 0) return;
  const answer = request<Club>("/admin/club", change).catch(recode({ bad_name: "bad_club_name" }));
  // Taken once it has come, since a question asked meanwhile may have got the old settings.
  await takeCharter(await answer);
}

/** The newest of the admins' actions, or those older than the one with the id `before`. */
export function fetchDeeds(before?: number): Promise<{ actions: AdminAction[]; more: boolean }> {
  return request(`/admin/actions${before === undefined ? "" : `?before=${before}`}`);
}
