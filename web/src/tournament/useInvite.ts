import { request } from "../api/http";
import type { Invite, TournamentState } from "../api/types";
import { useFetched } from "../api/useFetched";
import { tournamentPath } from "./paths";

/** Whether the visitor has a link by which others can join. */
export function mayInvite({ tournament, you }: TournamentState): boolean {
  return you.host || !tournament.invite_only;
}

/** The present link. One that was renewed is never on show, even while the new one is fetched. */
export function useInvite({ tournament, you }: TournamentState): Invite | null {
  const key = [tournament.id, tournament.invite_renewals, you.host].join();
  return useFetched(key, () => request<Invite>(`${tournamentPath(tournament.id)}/invite`)).value;
}
