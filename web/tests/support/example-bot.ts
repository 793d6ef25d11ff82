import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Tests run from `web/.test-build`. */
export const EXAMPLES = resolve(fileURLToPath(import.meta.url), "../../../examples");

async function postForToken(url: string, body: object, token?: string): Promise<string> {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return ((await response.json()) as { token: string }).token;
}

/** Signs up an owner, whose nickname is `nickname` and "Owner", and returns their new bot's token. */
export async function makeBot(serverUrl: string, nickname: string): Promise<string> {
  const owner = { nickname: `${nickname}Owner`, password: "correct horse" };
  const ownerToken = await postForToken(`${serverUrl}/api/v1/players`, owner);
  return postForToken(`${serverUrl}/api/v1/me/bots`, { nickname }, ownerToken);
}

/** A run of `examples/bot.py`. It outlasts its server, so `stop` it in a `finally`. */
export class ExampleBot {
  private readonly child: ChildProcess;
  private complaints = "";
  /** Resolves when the bot exits with status 0 or is stopped; otherwise rejects with what it said. */
  readonly finished: Promise<void>;

  constructor(token: string, link: string) {
    this.child = spawn("python3", [resolve(EXAMPLES, "bot.py"), link], {
      env: { ...process.env, TABULEIRO_TOKEN: token, no_proxy: "127.0.0.1" },
      stdio: ["ignore", "inherit", "pipe"],
    });
    this.child.stderr?.on("data", (text) => {
      this.complaints += text;
    });
    this.finished = once(this.child, "close").then(([status]) => {
      if (status === 0 || this.child.killed) return;
      throw new Error(`the example bot exited with status ${status}: ${this.complaints}`);
    });
  }

  stop(): void {
    this.child.kill();
  }
}
