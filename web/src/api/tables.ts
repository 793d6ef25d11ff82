import { recode, request } from "./http";
import { ensureIdentity } from "./identity";
import type {
  GameInfo,
  NumberedAction,
  OfferKind,
  Table,
  TableInvite,
  TableRequest,
} from "./types";

export async function fetchGames(): Promise<GameInfo[]> {
  const reply = await request<{ games: GameInfo[] }>("/games");
  return reply.games;
}

export async function createTable(table: TableRequest): Promise<Table> {
  await ensureIdentity();
  return request("/tables", table);
}

/** `invite` is the key that an `invite_only` table asks for. */
export async function joinTable(id: string, name: string, invite: string | null): Promise<Table> {
  await ensureIdentity();
  const body = { name: name || undefined, invite: invite ?? undefined };
  return request<Table>(`/tables/${id}/join`, body).catch(recode({ bad_invite: "bad_table_key" }));
}

export function sendAction(id: string, action: NumberedAction): Promise<Table> {
  return request(`/tables/${id}/actions`, action);
}

export function resignSeat(id: string, seat: number): Promise<Table> {
  return request(`/tables/${id}/resign`, { seat });
}

/** For a game among bots. */
export function stopTable(id: string): Promise<Table> {
  return request(`/tables/${id}/stop`, {});
}

/** Acts on the absence of the person in `seat`. */
export function claimAbsence(id: string, seat: number): Promise<Table> {
  return request(`/tables/${id}/claim`, { seat });
}

export type OfferVerb = "offer" | "accept" | "decline";

/** `n` is the seat's, and only the offer of a takeback carries it. */
export function sendOffer(
  id: string,
  verb: OfferVerb,
  body: { seat: number; kind: OfferKind; n?: number },
): Promise<Table> {
  return request(`/tables/${id}/${verb}`, body);
}

export function fetchInvite(id: string): Promise<TableInvite> {
  return request(`/tables/${id}/invite`);
}
