import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Tab } from "../../support/whole-games";

export interface Browser extends Tab {
  /** The errors that pages have thrown or logged since the last call. */
  takeFaults(): Promise<string[]>;
  /** A PNG in base 64. */
  screenshot(): Promise<string>;
}

/** A press, in the words that both kinds of WebDriver use. */
export function pressAt(x: number, y: number) {
  const actions = [
    { type: "pointerMove", x, y, duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: "mouse", actions }];
}

/** What a browser runs in: a home folder of its own, and a proxy that lets nothing through. */
export class Enclosure {
  private readonly stops: (() => Promise<unknown>)[] = [];

  private constructor(
    readonly home: string,
    readonly proxyPort: number,
  ) {}

  static async create(): Promise<Enclosure> {
    const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    const home = await mkdtemp(join(tmpdir(), "tabuleiro-browser-"));
    const enclosure = new Enclosure(home, (proxy.address() as AddressInfo).port);
    enclosure.stops.push(
      () => rm(home, { recursive: true, force: true, maxRetries: 10 }),
      () => once(proxy.close(), "close"),
    );
    return enclosure;
  }

  /** Starts a program, and passes on each line that it or its children print. */
  async start(command: string, words: string[], onLine = (_line: string) => {}): Promise<void> {
    const proxy = `http://127.0.0.1:${this.proxyPort}`;
    const env = {
      PATH: process.env.PATH,
      HOME: this.home,
      TMPDIR: this.home,
      XDG_RUNTIME_DIR: this.home,
      LANG: "C.UTF-8",
      LANGUAGE: "en_US",
      http_proxy: proxy,
      https_proxy: proxy,
      no_proxy: "127.0.0.1",
    };
    const child = spawn(command, words, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    await once(child, "spawn");
    for (const output of [child.stdout, child.stderr]) createInterface(output).on("line", onLine);
    this.stops.push(async () => {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
      process.kill(-child.pid);
      await once(child, "exit");
    });
  }

  async dispose(): Promise<void> {
    for (const stop of this.stops.reverse()) await stop();
  }
}
