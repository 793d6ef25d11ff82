import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { findChromium, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { Server } from "./support/server";
import { awaitNames, type Program, Programs } from "./velha/program";

const WINDOW_URL = /at (http:\/\/127\.0\.0\.1:\d+\/\?token=\S+)\n/;

function says(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole("status").getByText(text).waitFor();
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

describe("the Velha window", { timeout: 300_000 }, () => {
  const programs = new Programs();
  const faults: string[] = [];
  let browser: Browser;
  let server: Server;

  before(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
    server = await Server.start();
  });
  after(() => Promise.all([browser.close(), server.dispose()]));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await programs.killAll();
    assert.deepEqual(faults.splice(0), []);
  });

  async function open(program: Program, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce", ...options });
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.goto(await program.prints(WINDOW_URL));
    return page;
  }

  it("plays a peer's game on a phone, in Portuguese, through a reload", async () => {
    const { address } = await programs.startRegistry();
    const peer = programs.start(["peer", "--web"]);
    const page = await open(peer, { ...PHONE, locale: "pt-BR" });
    await page.getByLabel("Porta").fill("0");
    await press(page, "Conectar");
    await says(page, "uma porta de 1 a 65535");
    await page.getByLabel("Porta").fill(address.split(":")[1] ?? "");
    await press(page, "Conectar");
    await says(page, "Você joga como X1");

    const rival = programs.start(["peer", address]);
    rival.child.stdin.end("3\n4\n");
    await page.locator('[data-action="0"]').click();
    await page.getByRole("button", { name: /^esquerda, O/ }).waitFor();
    await page.reload();
    await page.locator('[data-action="1"]').click();
    await page.getByRole("button", { name: /^centro, O/ }).waitFor();
    await page.locator('[data-action="2"]').click();
    await says(page, "Você ganhou!");
    assert.equal(await rival.result(), "O1 perdeu");
    await peer.prints(/X1 ganhou\n/);
    await assertNoScrolling(page);
    await assertAccessible(page);
  });

  it("aborts a game, and says when the registry or the program has gone", async () => {
    const { registry, address } = await programs.startRegistry();
    const peer = programs.start(["peer", address, "--web"]);
    const page = await open(peer);
    await press(page, "Connect");
    await says(page, "You play as X1");
    const rival = programs.start(["peer", address, "--bot", "10"]);
    await says(page, "Your turn");
    await press(page, "Abort");
    await says(page, "Not connected");
    assert.equal(await rival.result(), "O1 wo");
    await awaitNames(address, []);

    await registry.kill();
    await press(page, "Connect");
    await says(page, "Could not connect");
    peer.child.kill("SIGINT");
    assert.equal(await peer.exited, 0);
    await says(page, "The program has stopped");
  });

  it("plays the XML client's window against the robot's", async () => {
    const address = `127.0.0.1:${server.velhaPort}`;
    const robot = programs.start(["velha", "robot", address, "--web", "--delay", "0"]);
    const robotPage = await open(robot);
    await robotPage.getByRole("slider").fill("3");
    const stateUrl = robotPage.url().replace(/\?.*/, "api/v1/window");
    const headers = {
      Authorization: `Bearer ${new URL(robotPage.url()).searchParams.get("token")}`,
    };
    await eventually("level 3", async () => {
      return (await (await fetch(stateUrl, { headers })).json()).level === 3;
    });
    await press(robotPage, "Connect");
    await says(robotPage, "The robot plays as");
    await assertAccessible(robotPage);

    const client = programs.start(["velha", "client", address, "--web"]);
    const page = await open(client);
    assert.equal(await page.getByRole("slider").count(), 0);
    await press(page, "Connect");
    const result = await eventually("the game's end", async () => {
      await page.evaluate(() => document.querySelector<HTMLElement>("[data-action]")?.click());
      return /^(ganhou|perdeu|empate)$/m.exec(client.output)?.[0];
    });
    const outcomes = {
      ganhou: ["You won!", "Losses1"],
      perdeu: ["You lost", "Wins1"],
      empate: ["A draw", "Draws1"],
    };
    const [headline = "", robotsTally = ""] = outcomes[result as keyof typeof outcomes];
    await says(page, headline);
    await robotPage.getByText(robotsTally).waitFor();
  });

  it("refuses a missing or wrong token", async () => {
    const { address } = await programs.startRegistry();
    const page = await open(programs.start(["peer", "--web"]));
    const { origin } = new URL(page.url());
    const body = JSON.stringify({ host: "127.0.0.1", port: Number(address.split(":")[1]) });
    for (const [query, headers] of [
      ["", {}],
      ["?token=wrong", { Authorization: "Bearer wrong" }],
    ] as const) {
      await page.goto(`${origin}/${query}`);
      await page.getByRole("heading", { name: "This window is locked" }).waitFor();
      const reply = await fetch(`${origin}/api/v1/window/connect`, {
        method: "POST",
        headers,
        body,
      });
      assert.equal(reply.status, 401);
    }
    await awaitNames(address, []);
  });

  it("has no routes on the public server", async () => {
    assert.equal((await fetch(`${server.url}/api/v1/window`)).status, 404);
    const reply = await fetch(`${server.url}/api/v1/window/connect`, { method: "POST" });
    assert.equal(reply.status, 404);
  });

  it("gives the desktop an address without the token, which lets its own user in once", async () => {
    const folder = await mkdtemp(join(tmpdir(), "tabuleiro-desktop-"));
    try {
      const opener = join(folder, "xdg-open");
      await writeFile(opener, '#!/bin/sh\necho "$@" > "$0.log"\n', { mode: 0o755 });
      const peer = programs.start(["peer", "--web"], { env: { PATH: folder, DISPLAY: "none" } });
      const opened = await eventually("xdg-open", () =>
        readFile(`${opener}.log`, "utf8").catch(() => ""),
      );
      const printed = new URL(await peer.prints(WINDOW_URL));
      assert.ok(!opened.includes(printed.searchParams.get("token") ?? ""), opened);
      const page = await browser.newPage({ locale: "en-US" });
      await page.goto(opened.trim());
      await page.getByRole("button", { name: "Connect", exact: true }).waitFor();
      const again = await fetch(opened.trim(), { redirect: "manual" });
      assert.equal(again.headers.get("location"), "/");
    } finally {
      await rm(folder, { recursive: true });
    }
  });
});
