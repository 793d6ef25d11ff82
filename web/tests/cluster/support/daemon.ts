import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { eventually } from "../../support/eventually";

/** Debian keeps its servers in /usr/sbin, which is not on an ordinary user's PATH. */
const PATH = `${process.env.PATH}:/usr/sbin`;

/** A server's process, which a test may stop and start again. */
export class Daemon {
  /** All that it has printed, on both streams and in every run. */
  log = "";
  private child: ChildProcess | null = null;

  /** It is up once it prints something that matches `ready`. */
  constructor(
    private readonly command: string[],
    private readonly ready: RegExp,
    private readonly options: SpawnOptions = {},
  ) {}

  /** What the process list shows of it. */
  get listedCommand(): string {
    return readFileSync(`/proc/${this.child?.pid}/cmdline`, "utf8").replaceAll("\0", " ");
  }

  /** Does nothing if it is running. */
  async start(): Promise<void> {
    if (this.child) return;
    const [program = "", ...words] = this.command;
    const child = spawn(program, words, { ...this.options, env: { PATH, ...this.options.env } });
    const earlier = this.log.length;
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        this.log += text;
      });
    }
    await once(child, "spawn");
    this.child = child;
    child.once("close", () => {
      this.child = null;
    });
    await eventually(`${program} to start`, () => {
      if (!this.child) throw new Error(`${program} ended: ${this.log}`);
      return this.ready.test(this.log.slice(earlier));
    });
  }

  /** Gives the exit status, which is null after a fatal signal or if it was not running. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    if (!this.child) return null;
    const closed = once(this.child, "close");
    this.child.kill(signal);
    return (await closed)[0];
  }
}
