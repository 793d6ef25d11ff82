import { recode, request } from "../api/http";
import type { ChatLine, Table } from "../api/types";

export function sendLine(id: string, text: string): Promise<ChatLine> {
  const codes = { too_many_attempts: "chat_too_fast", bad_request: "bad_chat_line" };
  return request<ChatLine>(`/tables/${id}/chat`, { text }).catch(recode(codes));
}

export function switchChat(id: string, on: boolean): Promise<Table> {
  return request(`/tables/${id}/chat/switch`, { on });
}
