import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

interface Answer {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

interface Question {
  /** Makes it a POST. */
  body?: object;
  headers?: Record<string, string>;
}

/** One HTTP connection, which is kept open between requests and made again when it breaks. */
export class Line {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 1 });

  constructor(private readonly serverUrl: string) {}

  /** Any status will do. It throws only if no whole answer comes. */
  ask(path: string, { body, headers }: Question = {}): Promise<Answer> {
    const options = { agent: this.agent, method: body ? "POST" : "GET", headers };
    return new Promise((resolve, reject) => {
      request(this.serverUrl + path, options, (response) => {
        const head = { status: response.statusCode ?? 0, headers: response.headers };
        text(response).then((received) => resolve({ ...head, body: received }), reject);
      })
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  }

  close(): void {
    this.agent.destroy();
  }
}
