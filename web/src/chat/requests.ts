import { recode, request } from "../api/http";
import type { ChatLine, ChatRequest, Table } from "../api/types";

/** The server stores a line once, however often it comes with the same key. */
export type KeyedLine = Required<ChatRequest>;

export function sendLine(id: string, line: KeyedLine): Promise<ChatLine> {
  const codes = { too_many_attempts: "chat_too_fast", bad_request: "bad_chat_line" };
  return request<ChatLine>(`/tables/${id}/chat`, line).catch(recode(codes));
}

export function switchChat(id: string, on: boolean): Promise<Table> {
  return request(`/tables/${id}/chat/switch`, { on });
}
