import { once } from "node:events";
import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import WebSocket from "ws";

// biome-ignore lint/suspicious/noExplicitAny: the tests assert on a reply's shape.
export type Json = any;

interface RawReply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

const agent = new Agent({ keepAlive: true, timeout: 5000 });

export async function readReply(response: IncomingMessage): Promise<RawReply> {
  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    body: await text(response),
  };
}

/** "ok", or the refusal's code. */
export function verdictOf({ status, body }: RawReply): string {
  return status < 400 ? "ok" : JSON.parse(body).error.code;
}

/** A caller who may send any header, which `fetch` does not allow, and who sees refusals whole. */
export class RawClient {
  constructor(
    private readonly serverUrl: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>): RawClient {
    return new RawClient(this.serverUrl, { ...this.headers, ...headers });
  }

  withToken(token: string): RawClient {
    return this.with({ Authorization: `Bearer ${token}` });
  }

  async send(method: string, target: string, body?: object): Promise<RawReply> {
    const sent = request(this.serverUrl + target, { method, headers: this.headers, agent });
    sent.end(body && JSON.stringify(body));
    return readReply((await once(sent, "response"))[0]);
  }

  /** GETs `path`, under /api/v1, or POSTs `body` to it. A refusal throws. */
  async call(path: string, body?: object): Promise<Json> {
    const reply = await this.send(body ? "POST" : "GET", `/api/v1${path}`, body);
    if (reply.status >= 400) throw new Error(`${path}: ${reply.status} ${reply.body}`);
    return JSON.parse(reply.body);
  }

  /** The holder of the token that `path` replies with. */
  async become(path: string, body: object = {}): Promise<RawClient> {
    return this.withToken((await this.call(path, body)).token);
  }

  socket(target: string): WebSocket {
    return new WebSocket(this.serverUrl.replace("http", "ws") + target, { headers: this.headers });
  }
}
