import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The port that ends a line of the server's greeting. */
function portIn(line: string | undefined): number {
  const port = /127\.0\.0\.1:(\d+)$/.exec(line ?? "")?.[1];
  if (!port) throw new Error(`no address in the server's line: ${line}`);
  return Number(port);
}

/** A real `tabuleiro serve` on a free port, with a data folder of its own. */
export class Server {
  private child: ChildProcess | null = null;
  private port = 0;
  /** Where Velha XML clients connect. */
  velhaPort = 0;

  private constructor(
    readonly data: string,
    private readonly options: string[],
  ) {}

  /** `options` are added to the command line. */
  static async start(options: string[] = []): Promise<Server> {
    const server = new Server(await mkdtemp(join(tmpdir(), "tabuleiro-test-")), options);
    await server.restart();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Kills the server if it is running, then starts it on the same ports and data. */
  async restart(): Promise<void> {
    await this.kill();
    const binary = process.env.TABULEIRO;
    if (!binary) throw new Error("TABULEIRO is not set; run the tests with `npm test`");
    const ports = ["--port", String(this.port), "--velha-port", String(this.velhaPort)];
    const child = spawn(binary, ["serve", ...ports, "--data", this.data, ...this.options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.child = child;
    const greeting: string[] = [];
    await new Promise<void>((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        if (greeting.push(line) === 2) resolve();
      });
      child.once("error", reject);
      child.once("exit", (code) => reject(new Error(`the server exited with status ${code}`)));
    });
    this.port = portIn(greeting[0]);
    this.velhaPort = portIn(greeting[1]);
  }

  /** By default, `kill -9`. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.child;
    this.child = null;
    if (child?.kill(signal)) await once(child, "exit");
  }

  /** Runs `work` while the server keeps its connections open but says nothing. */
  async whileFrozen(work: () => Promise<void>): Promise<void> {
    this.child?.kill("SIGSTOP");
    try {
      await work();
    } finally {
      this.child?.kill("SIGCONT");
    }
  }

  async dispose(): Promise<void> {
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }
}
