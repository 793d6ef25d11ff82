import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { eventually } from "../../support/eventually";
import { Server } from "../../support/server";
import { KINDS, openSetUp, playWholeGame } from "../../support/whole-games";
import { type Browser, Enclosure } from "./browser";

const SCREENSHOTS = join(process.env.TABULEIRO_SOURCE ?? "..", "build/screenshots");
const DIALOG_COLOURS = { light: "rgb(255, 250, 240)", dark: "rgb(42, 34, 29)" };

/** What every browser must do. Each test leaves a picture of its end in build/screenshots. */
export function describeBrowser(
  name: string,
  start: (enclosure: Enclosure) => Promise<Browser>,
): void {
  describe(name, () => {
    let server: Server;
    let enclosure: Enclosure;
    let browser: Browser;

    before(async () => {
      server = await Server.start();
      enclosure = await Enclosure.create();
      browser = await start(enclosure);
      await mkdir(SCREENSHOTS, { recursive: true });
    });
    after(async () => {
      await enclosure?.dispose();
      await server?.dispose();
    });

    function test(title: string, picture: string, body: () => Promise<void>): void {
      it(title, { timeout: 300_000 }, async () => {
        try {
          await body();
        } finally {
          await writeFile(
            join(SCREENSHOTS, `${name}-${picture}.png`),
            await browser.screenshot(),
            "base64",
          );
        }
        assert.deepEqual(await browser.takeFaults(), []);
      });
    }

    test("a page's error and a blocked style are noticed", "home", async () => {
      await browser.open(server.url);
      const misdeeds = [
        [/on purpose|Script error/, 'setTimeout(() => { throw new Error("on purpose"); })'],
        [/style-src/, 'document.body.setAttribute("style", "color: red")'],
      ] as const;
      for (const [fault, script] of misdeeds) {
        await browser.evaluate(`void ${script}`);
        const first = await eventually(script, async () => (await browser.takeFaults())[0]);
        assert.match(first, fault);
      }
    });

    test("a dialog is opaque in both themes", "dialog", async () => {
      await openSetUp(browser, server.url, "Reversi");
      const style = 'getComputedStyle(document.querySelector("dialog[open]"))';
      await eventually("the dialog to rise", () => browser.evaluate(`${style}.opacity === "1"`));
      for (const [theme, colour] of Object.entries(DIALOG_COLOURS)) {
        await browser.evaluate(`document.documentElement.dataset.theme = "${theme}"`);
        assert.equal(await browser.evaluate(`${style}.backgroundColor`), colour);
      }
    });

    for (const [title, kind] of Object.entries(KINDS)) {
      test(`${title} is played to the end`, kind.id, () =>
        playWholeGame(browser, server.url, title, kind),
      );
    }
  });
}
