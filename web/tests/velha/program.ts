import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { createConnection } from "node:net";
import { createInterface } from "node:readline";
import { eventually } from "../support/eventually";

interface Launch {
  env?: Record<string, string>;
  /** A command that runs the program, such as `ip netns exec NAME`. */
  through?: string[];
}

/** A real `tabuleiro`, in English and with no desktop unless `env` says otherwise. */
export class Program {
  output = "";
  errors = "";
  readonly child: ChildProcessWithoutNullStreams;
  /** Its exit status, once all its output is in. */
  readonly exited: Promise<number | null>;

  constructor(words: string[], { env = {}, through = [] }: Launch = {}) {
    const [command = "", ...rest] = [...through, process.env.TABULEIRO ?? "", ...words];
    this.child = spawn(command, rest, { env: { PATH: process.env.PATH, ...env } });
    this.child.stdout.setEncoding("utf8").on("data", (text) => {
      this.output += text;
    });
    this.child.stderr.setEncoding("utf8").on("data", (text) => {
      this.errors += text;
    });
    this.exited = once(this.child, "close").then(([status]) => status);
  }

  /** The first group of `pattern`, or all of it, once standard output matches. */
  async prints(pattern: RegExp): Promise<string> {
    const match = await eventually(String(pattern), () => pattern.exec(this.output));
    return match[1] ?? match[0];
  }

  /** Its last line, once it has ended well. */
  async result(): Promise<string> {
    const status = await this.exited;
    if (status !== 0) throw new Error(`exit status ${status}: ${this.errors}`);
    return this.output.trimEnd().split("\n").at(-1) ?? "";
  }

  async kill(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.exited;
  }
}

/** The programs of one test. */
export class Programs {
  private readonly started: Program[] = [];

  start(words: string[], launch?: Launch): Program {
    const program = new Program(words, launch);
    this.started.push(program);
    return program;
  }

  async startRegistry(): Promise<{ registry: Program; address: string }> {
    const registry = this.start(["registry", "--port", "0"]);
    return { registry, address: await registry.prints(/ready at (\S+)\n/) };
  }

  async killAll(): Promise<void> {
    await Promise.all(this.started.splice(0).map((program) => program.kill()));
  }
}

/** Waits until the registry at `address` holds exactly these names. */
export async function awaitNames(address: string, expected: string[]): Promise<void> {
  const { hostname, port } = new URL(`tcp://${address}`);
  const socket = createConnection(Number(port), hostname);
  const lines = createInterface(socket);
  try {
    await eventually(`the names [${expected}]`, async () => {
      socket.write('{"jsonrpc": "2.0", "id": 1, "method": "list"}\n');
      const [line] = await once(lines, "line");
      return Object.keys(JSON.parse(line).result.names).join() === expected.join();
    });
  } finally {
    socket.destroy();
  }
}
