import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The port that ends a line of the server's greeting. */
function portIn(line: string | undefined): number {
  const port = /:(\d+)$/.exec(line ?? "")?.[1];
  if (!port) throw new Error(`no address in the server's line: ${line}`);
  return Number(port);
}

export interface Launch {
  env?: Record<string, string>;
  /** A command that becomes the program, such as `prlimit --nofile=100`. */
  through?: string[];
  /** Its standard output is a terminal, so it prints the link that makes the first admin. */
  onTerminal?: boolean;
  /** A data folder that is made already. It is removed like any other. */
  data?: string;
  /** Keeps warnings and errors out of the test's report, for a test that causes some. */
  quiet?: boolean;
}

const ROUTINE_LINE = /^\S+ (debug|info) /;

/** Becomes its arguments' command, while a child copies that command's terminal to the pipe. */
const ON_TERMINAL = `
import os, sys
screen, terminal = os.openpty()
if os.fork():
    os.dup2(terminal, 1)
    os.execv(sys.argv[1], sys.argv[1:])
os.close(terminal)
try:
    while text := os.read(screen, 4096):
        os.write(1, text)
except OSError:
    pass
`;

/** A real `tabuleiro serve` on a free port, with a data folder of its own. */
export class Server {
  private child: ChildProcess | null = null;
  private port = 0;
  /** Where Velha XML clients connect. */
  velhaPort = 0;
  /** The lines of its standard output, since it last started. */
  output: string[] = [];
  /** The lines of its standard error, through every restart. */
  readonly log: string[] = [];

  private constructor(
    readonly data: string,
    private readonly options: string[],
    private readonly launch: Launch,
  ) {}

  /** `options` are added to the command line. */
  static async start(options: string[] = [], launch: Launch = {}): Promise<Server> {
    const data = launch.data ?? (await mkdtemp(join(tmpdir(), "tabuleiro-test-")));
    const server = new Server(data, options, launch);
    await server.restart();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number {
    if (!this.child?.pid) throw new Error("the server is not running");
    return this.child.pid;
  }

  /** Kills the server if it is running, then starts it on the same ports and data. */
  async restart(): Promise<void> {
    await this.kill();
    const binary = process.env.TABULEIRO;
    if (!binary) throw new Error("TABULEIRO is not set; run the tests with `npm test`");
    const ports = ["--port", String(this.port), "--velha-port", String(this.velhaPort)];
    const words = [binary, "serve", ...ports, "--data", this.data, ...this.options];
    const terminal = this.launch.onTerminal ? ["python3", "-c", ON_TERMINAL] : [];
    const [command = "", ...rest] = [...(this.launch.through ?? []), ...terminal, ...words];
    const child = spawn(command, rest, {
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...process.env, ...this.launch.env },
    });
    this.child = child;
    createInterface(child.stderr).on("line", (line) => {
      this.log.push(line);
      if (!this.launch.quiet && !ROUTINE_LINE.test(line)) console.error(line);
    });
    const greeting: string[] = [];
    this.output = greeting;
    await new Promise<void>((resolve, reject) => {
      createInterface(child.stdout).on("line", (line) => {
        if (greeting.push(line) === 2) resolve();
      });
      child.once("error", reject);
      child.once("close", (code) => reject(new Error(`exit status ${code}: ${this.log.at(-1)}`)));
    });
    this.port = portIn(greeting[0]);
    this.velhaPort = portIn(greeting[1]);
  }

  /** By default, `kill -9`. Gives the exit status, or null if a signal ended it. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    const child = this.child;
    if (child?.kill(signal)) await once(child, "close");
    return child?.exitCode ?? null;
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
