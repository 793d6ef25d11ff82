import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { eventually } from "./eventually";

export const PYTHON = "/usr/bin/python3";

/** Lets Python import the package that was built beside the program. */
export const WITH_PACKAGE = {
  ...process.env,
  PYTHONPATH: process.env.PYTHONPATH ?? join(dirname(process.env.TABULEIRO ?? ""), "python"),
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUNBUFFERED: "",
};

/** A program that calls `tabuleiro.run` for a club. It outlasts its server, so `kill` it. */
export class PythonBot {
  private readonly child: ChildProcess;
  /** All that it has printed. */
  said = "";
  readonly status: Promise<number | null>;

  /** `words` follow `python3`. */
  constructor(token: string, ...words: string[]) {
    this.child = spawn(PYTHON, words, { env: { ...WITH_PACKAGE, TABULEIRO_TOKEN: token } });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on("data", (text) => {
        this.said += text;
      });
    }
    this.status = once(this.child, "close").then(([status]) => status);
  }

  async says(pattern: RegExp): Promise<void> {
    const hasEnded = () => this.child.exitCode !== null && this.child.stderr?.closed;
    await eventually(`${pattern}`, () => pattern.test(this.said) || hasEnded());
    if (!pattern.test(this.said)) throw new Error(`it ended without ${pattern}:\n${this.said}`);
  }

  kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    this.child.kill(signal);
    return this.status;
  }
}
