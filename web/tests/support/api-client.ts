import type { Session, Table, TableRequest } from "../../src/api/types";

type Send = (url: string, init: RequestInit) => Promise<Response>;

/** A player with no browser, who uses the HTTP API with a bearer token. */
export class ApiClient {
  /** Without a token, a spectator. */
  constructor(
    private readonly serverUrl: string,
    readonly token = "",
    private readonly send: Send = fetch,
  ) {}

  static guest(serverUrl: string, name = ""): Promise<ApiClient> {
    return ApiClient.session(serverUrl, "/guests", name ? { name } : {});
  }

  /** Whoever the token is for that `path` gives in answer to `form`. */
  static async session(serverUrl: string, path: string, form: object): Promise<ApiClient> {
    const { token } = await new ApiClient(serverUrl).request<Session>(path, form);
    return new ApiClient(serverUrl, token);
  }

  /** The same person at another address of the club. */
  via(serverUrl: string, send?: Send): ApiClient {
    return new ApiClient(serverUrl, this.token, send);
  }

  /** GETs `path`, or POSTs `body` to it; a refusal throws. */
  async request<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await this.send(`${this.serverUrl}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: this.token ? { Authorization: `Bearer ${this.token}` } : {},
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  createTable(table: TableRequest): Promise<Table> {
    return this.request("/tables", table);
  }

  table(id: string): Promise<Table> {
    return this.request(`/tables/${id}`);
  }

  join(id: string): Promise<Table> {
    return this.request(`/tables/${id}/join`, {});
  }

  /** Takes a seat as whoever opens this invite link would. */
  accept(inviteLink: string): Promise<Table> {
    const { pathname, searchParams } = new URL(inviteLink);
    const id = pathname.replace("/t/", "");
    return this.request(`/tables/${id}/join`, { invite: searchParams.get("invite") });
  }

  /** Acts for whichever of this player's seats may make `action`. */
  async act(id: string, action: string): Promise<Table> {
    const turn = (await this.table(id)).mine.find(({ legal }) => legal.includes(action));
    if (!turn) throw new Error(`no seat of ours may play ${action}`);
    return this.request(`/tables/${id}/actions`, { seat: turn.seat, n: turn.n, action });
  }
}
