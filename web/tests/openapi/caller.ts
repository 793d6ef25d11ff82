import assert from "node:assert/strict";
import { on } from "node:events";
import WebSocket from "ws";
import type { Json } from "../support/raw-client";
import type { Clause, Contract } from "./contract";

/** A WebSocket whose every message is held against the contract. */
class CheckedSocket {
  private readonly messages: AsyncIterableIterator<unknown[]>;

  constructor(
    private readonly socket: WebSocket,
    private readonly clause: Clause,
  ) {
    this.messages = on(socket, "message");
  }

  send(message: object): void {
    this.clause.checkMessage("client", message);
    this.socket.send(JSON.stringify(message));
  }

  /** Passes over messages of other types. */
  async next(type: string): Promise<Json> {
    while (true) {
      const message = JSON.parse(String((await this.messages.next()).value[0]));
      this.clause.checkMessage("server", message);
      if (message.type === type) return message;
    }
  }

  close(): void {
    this.socket.terminate();
  }
}

/** Someone whose every request and reply is held against the contract. Paths are under /api/v1. */
export class Caller {
  constructor(
    private readonly contract: Contract,
    private readonly serverUrl: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  withHeader(name: string, value: string): Caller {
    return new Caller(this.contract, this.serverUrl, { ...this.headers, [name]: value });
  }

  withToken(token: string): Caller {
    return this.withHeader("Authorization", `Bearer ${token}`);
  }

  /** The holder of the token that `path` replies with. */
  async become(path: string, body: object = {}): Promise<Caller> {
    return this.withToken((await this.post(path, body)).token);
  }

  get(path: string): Promise<Json> {
    return this.succeed("GET", path);
  }

  post(path: string, body: object = {}): Promise<Json> {
    return this.succeed("POST", path, body);
  }

  /** GETs `path`, or POSTs `body` to it, expecting that refusal. */
  async refused(code: string, path: string, body?: object): Promise<void> {
    const { reply } = await this.send(body ? "POST" : "GET", `/api/v1${path}`, body);
    assert.equal(reply.error?.code, code, `${path}: ${JSON.stringify(reply)}`);
  }

  /** `target` is a whole path. Any reply will do, if it is described. */
  async send(method: string, target: string, body?: object): Promise<{ ok: boolean; reply: Json }> {
    const url = new URL(target, this.serverUrl);
    const clause = this.contract.clauseFor(method, url.pathname);
    const response = await fetch(url, {
      method,
      headers: this.headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    const type = response.headers.get("content-type")?.split(";")[0] ?? "";
    const reply = await (type === "application/json" ? response.json() : response.text());
    clause.checkReply(response.status, type, reply);
    if (response.ok) clause.checkRequest(url.searchParams, body);
    return { ok: response.ok, reply };
  }

  /** Keeps the socket open for as long as `work` takes. */
  async follow(path: string, work: (socket: CheckedSocket) => Promise<unknown>): Promise<void> {
    const url = new URL(`/api/v1${path}`, this.serverUrl.replace("http", "ws"));
    const clause = this.contract.clauseFor("GET", url.pathname);
    clause.checkRequest(url.searchParams, undefined);
    const socket = new CheckedSocket(new WebSocket(url, { headers: this.headers }), clause);
    try {
      await work(socket);
    } finally {
      socket.close();
    }
  }

  private async succeed(method: string, path: string, body?: object): Promise<Json> {
    const { ok, reply } = await this.send(method, `/api/v1${path}`, body);
    assert(ok, `${path}: ${JSON.stringify(reply)}`);
    return reply;
  }
}
