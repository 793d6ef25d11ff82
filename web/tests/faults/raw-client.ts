import { connect, type Socket } from "node:net";
import type { TestContext } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { eventually } from "../support/eventually";
import type { Server } from "../support/server";

const DRIP_MS = 100;

export function httpGet(path: string, ...headers: string[]): string {
  return [`GET ${path} HTTP/1.1`, "Host: localhost", ...headers, "", ""].join("\r\n");
}

/** A short text frame as a client sends it, masked with zeros. */
export function textFrame(text: string): Buffer {
  return Buffer.concat([Buffer.of(0x81, 0x80 + text.length, 0, 0, 0, 0), Buffer.from(text)]);
}

/** A TCP connection that does only what it is told. It does not even close when the server does. */
export class RawClient {
  received = "";
  /** Whether the server has closed or reset the connection, as far as this end has noticed. */
  isCutOff = false;
  private readonly socket: Socket;

  constructor(test: TestContext, port: number) {
    const onCutOff = () => {
      this.isCutOff = true;
    };
    this.socket = connect({ port, host: "127.0.0.1", allowHalfOpen: true });
    this.socket.on("end", onCutOff).on("error", onCutOff);
    this.socket.setEncoding("latin1").on("data", (text) => {
      this.received += text;
    });
    test.after(() => this.close());
  }

  static http(test: TestContext, server: Server): RawClient {
    return new RawClient(test, Number(new URL(server.url).port));
  }

  /** `path` is under /api/v1. */
  static async webSocket(test: TestContext, server: Server, path: string): Promise<RawClient> {
    const upgrade = httpGet(
      `/api/v1${path}`,
      "Connection: Upgrade",
      "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    );
    return RawClient.http(test, server)
      .send(upgrade)
      .hears(/^HTTP\/1.1 101/);
  }

  /** Two XML clients at one table. */
  static async xmlPair(test: TestContext, server: Server) {
    const one = new RawClient(test, server.velhaPort);
    const other = new RawClient(test, server.velhaPort);
    const isOnTurn = (client: RawClient) => client.received.includes("<status>jogue");
    const onTurn = await eventually("an XML game", () => [one, other].find(isOnTurn));
    return { onTurn, offTurn: onTurn === one ? other : one };
  }

  send(bytes: string | Buffer): this {
    this.socket.write(bytes);
    return this;
  }

  async hears(pattern: RegExp): Promise<this> {
    await eventually(`a client to hear ${pattern}`, () => pattern.test(this.received));
    return this;
  }

  async getsCutOff(): Promise<void> {
    await eventually("a client to be cut off", () => this.isCutOff);
  }

  /** Sends one more letter every little while, until it is cut off. */
  async drip(): Promise<void> {
    const timer = setInterval(() => this.send("a"), DRIP_MS);
    await this.getsCutOff().finally(() => clearInterval(timer));
  }

  /** Reads no more, and sends `bytes` over and over until it is cut off. */
  async flood(bytes: string | Buffer): Promise<void> {
    this.socket.pause();
    const burst = Buffer.concat(Array(100).fill(Buffer.from(bytes)));
    while (!this.socket.destroyed) {
      await new Promise((resolve) => this.socket.write(burst, resolve));
      await nextTurn();
    }
  }

  close(): void {
    this.socket.destroy();
  }
}
