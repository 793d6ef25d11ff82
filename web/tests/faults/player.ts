import { on } from "node:events";
import WebSocket from "ws";
import type { NumberedAction, Session } from "../../src/api/types";
import { Line } from "./line";

/** A failure after which the API says to send the same request again. */
export class Setback extends Error {
  constructor(readonly kind: "unavailable" | "disconnected") {
    super(kind);
  }
}

function raise(refusal: { code: string; message: string }): never {
  if (refusal.code === "unavailable") throw new Setback("unavailable");
  throw new Error(`refused with ${refusal.code}: ${refusal.message}`);
}

function disconnected(): never {
  throw new Setback("disconnected");
}

/** A registered player who acts over HTTP. Each request is tried once. */
export class Player {
  private readonly line: Line;
  protected headers: Record<string, string> = {};

  constructor(
    protected readonly serverUrl: string,
    readonly nickname: string,
  ) {
    this.line = new Line(serverUrl);
  }

  async enter(path: "/players" | "/login"): Promise<void> {
    const account = { nickname: this.nickname, password: "a long password" };
    const { token } = await this.post<Session>(path, account);
    this.headers = { Authorization: `Bearer ${token}` };
  }

  async post<Reply>(path: string, body: object): Promise<Reply> {
    const question = { body, headers: this.headers };
    const answer = await this.line.ask(`/api/v1${path}`, question).catch(disconnected);
    const reply = JSON.parse(answer.body);
    return answer.status === 200 ? reply : raise(reply.error);
  }

  /** Returns once the action is acknowledged. */
  async act(id: string, move: NumberedAction): Promise<void> {
    await this.post(`/tables/${id}/actions`, move);
  }

  leaveTable(): void {}

  leave(): void {
    this.leaveTable();
    this.line.close();
  }
}

/** One who acts on the table's WebSocket. */
export class SocketPlayer extends Player {
  private socket: WebSocket | null = null;

  override async act(id: string, move: NumberedAction): Promise<void> {
    const socket = this.socket?.readyState === WebSocket.OPEN ? this.socket : await this.open(id);
    const closing = new AbortController();
    const onClose = () => closing.abort();
    const messages = on(socket.once("close", onClose), "message", { signal: closing.signal });
    socket.send(JSON.stringify({ type: "action", ...move }));
    try {
      while (true) {
        const message = JSON.parse((await messages.next().catch(disconnected)).value[0]);
        if (message.error) raise(message.error);
        if (message.type === "reply") return;
      }
    } catch (failure) {
      this.leaveTable();
      throw failure;
    } finally {
      socket.off("close", onClose);
      await messages.return?.();
    }
  }

  override leaveTable(): void {
    this.socket?.terminate();
    this.socket = null;
  }

  private open(id: string): Promise<WebSocket> {
    const url = `${this.serverUrl.replace("http", "ws")}/api/v1/tables/${id}/live`;
    const socket = new WebSocket(url, { headers: this.headers });
    this.socket = socket;
    return new Promise<WebSocket>((resolve, reject) => {
      socket.on("open", () => resolve(socket)).on("error", reject);
    }).catch(disconnected);
  }
}
