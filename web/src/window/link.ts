import { API_ROOT } from "../api/http";
import { Store } from "../state/store";
import type { WindowState } from "./state";

const ROUTE = `${API_ROOT}/window`;
const RETRY_MS = 1000;

/** The page's line to the program that opened it. It reconnects by itself. */
export class WindowLink {
  readonly state = new Store<WindowState | null>(null);
  /** Why the page cannot follow the program. */
  readonly outage = new Store<"unauthorized" | "offline" | null>(null);
  /** The code with which the last request was refused. */
  readonly refusal = new Store<string | null>(null);
  private lastRequest = Promise.resolve();

  constructor(private readonly token: string) {
    this.open();
  }

  /** Requests leave one at a time, so a slider's last value is the one that stays. */
  send(action: "connect" | "abort" | "move" | "level", body: object = {}): void {
    this.lastRequest = this.lastRequest.then(async () => {
      const init = { method: "POST", body: JSON.stringify(body) };
      this.refusal.set(await this.refusalOf(`${ROUTE}/${action}`, init));
    });
  }

  private open(): void {
    const query = new URLSearchParams({ token: this.token });
    const socket = new WebSocket(`ws://${location.host}${ROUTE}?${query}`);
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.type !== "window") return;
      this.outage.set(null);
      this.state.set(message);
    };
    socket.onclose = () => this.recover();
  }

  /** A WebSocket does not say why it failed, so a plain request finds out. */
  private async recover(): Promise<void> {
    const isRefused = (await this.refusalOf(ROUTE)) === "unauthorized";
    this.outage.set(isRefused ? "unauthorized" : "offline");
    if (!isRefused) setTimeout(() => this.open(), RETRY_MS);
  }

  private async refusalOf(path: string, init: RequestInit = {}): Promise<string | null> {
    const headers = { Authorization: `Bearer ${encodeURIComponent(this.token)}` };
    try {
      const response = await fetch(path, { ...init, headers, cache: "no-store" });
      const reply = await response.json();
      return response.ok ? null : reply.error.code;
    } catch {
      return "offline";
    }
  }
}
