import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { type Launch, Server } from "./server";
import { TableTraffic } from "./table-traffic";

const STEP_TIMEOUT_MS = 30_000;
const TEST_TIMEOUT_MS = 240_000;

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};

export function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  const path = process.env.CHROMIUM ?? onPath;
  if (!path) throw new Error("chromium is not on PATH; install it or set CHROMIUM");
  return path;
}

/** One test's server and visitors. */
export class Club<Site extends { url: string } = Server> {
  private readonly pages: Page[] = [];
  private readonly faults: string[] = [];
  private toleratesFailedRequests = false;

  constructor(
    private readonly browser: Browser,
    readonly server: Site,
    private readonly everyVisit: BrowserContextOptions = {},
  ) {}

  /** Opens `address` as a new person, with cookies and storage of their own. */
  async visit(address = "/", options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({
      baseURL: this.server.url,
      locale: "en-US",
      viewport: { width: 1024, height: 700 },
      reducedMotion: "reduce",
      ...this.everyVisit,
      ...options,
    });
    context.setDefaultTimeout(STEP_TIMEOUT_MS);
    return this.openTab(context, address);
  }

  /** Opens `address` as the person whose context this is. */
  async openTab(context: BrowserContext, address: string): Promise<Page> {
    const page = await context.newPage();
    this.pages.push(page);
    this.watch(page);
    TableTraffic.watch(page);
    await page.goto(address);
    // The client draws only when its language and its page have arrived, which may be after `load`.
    await page.waitForFunction(
      () => !document.querySelector("body > noscript:only-child, .part-loading"),
    );
    return page;
  }

  /** Chromium logs every failed or refused request as an error; this test causes some. */
  expectFailedRequests(): void {
    this.toleratesFailedRequests = true;
  }

  assertNoFaults(): void {
    assert.deepEqual(this.faults, []);
  }

  async close(): Promise<void> {
    await Promise.all(this.pages.map((page) => page.context().close()));
  }

  private watch(page: Page): void {
    const checkHost = (url: string) => {
      const isOurs = url.startsWith("data:") || new URL(url).host === new URL(this.server.url).host;
      if (!isOurs) this.faults.push(`request to another host: ${url}`);
    };
    page.on("request", (request) => checkHost(request.url()));
    page.on("websocket", (socket) => checkHost(socket.url()));
    page.on("pageerror", (error) => this.faults.push(`uncaught: ${error.stack}`));
    page.on("console", (message) => {
      const isFailedRequest = /^(Failed to load resource|WebSocket conn)/.test(message.text());
      if (message.type() !== "error" || (isFailedRequest && this.toleratesFailedRequests)) return;
      this.faults.push(`console: ${message.text()}`);
    });
  }
}

type BrowserTest = (name: string, body: (club: Club) => Promise<void>) => void;

/**
 * A suite whose tests share one browser. Each test gets a fresh server, and fails on a console
 * error, a CSP violation or a request to another host.
 */
export function browserSuite(
  title: string,
  define: (test: BrowserTest) => void,
  launch: Launch = {},
): void {
  describe(title, () => {
    let browser: Browser;
    before(async () => {
      browser = await chromium.launch({ executablePath: findChromium() });
    });
    after(() => browser.close());

    define((name, body) => {
      it(name, { timeout: TEST_TIMEOUT_MS }, async () => {
        const club = new Club(browser, await Server.start([], launch));
        try {
          await body(club);
          club.assertNoFaults();
        } finally {
          await club.close();
          await club.server.dispose();
        }
      });
    });
  });
}
