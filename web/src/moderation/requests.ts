import { recode, request } from "../api/http";
import type { GoingOn, ReportQueue, ReportRequest } from "../api/types";

export function sendReport(report: ReportRequest): Promise<unknown> {
  const codes = { not_found: "report_gone", not_allowed: "report_own", bad_request: "bad_reason" };
  return request("/reports", report).catch(recode(codes));
}

export function fetchQueue(): Promise<ReportQueue> {
  return request("/admin/reports");
}

export function dismissReport(id: number): Promise<unknown> {
  return request(`/admin/reports/${id}/dismiss`, {}).catch(recode({ not_found: "report_gone" }));
}

export function hideLine(table: string, line: number): Promise<unknown> {
  return request(`/admin/tables/${table}/chat/${line}/hide`, {});
}

export function fetchGoingOn(page: number): Promise<GoingOn> {
  return request(`/admin/games?page=${page}`);
}

export function stopAsAdmin(kind: "tables" | "tournaments", id: string): Promise<unknown> {
  return request(`/admin/${kind}/${id}/stop`, {}).catch(
    recode({ entries_closed: "tournament_over" }),
  );
}
