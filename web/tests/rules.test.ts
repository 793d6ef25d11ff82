import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { rules } from "../src/i18n/en/rules";
import { assertAccessible } from "./support/accessibility";
import { browserSuite, PHONE } from "./support/club";
import { button, chooseMode } from "./support/table-page";

const { page: _, ...books } = rules;

async function expectPictures(page: Page, game: keyof typeof books): Promise<void> {
  for (const { shows, text } of Object.values(books[game].rules)) {
    const card = page.getByRole("listitem").filter({ hasText: text });
    await card.getByRole("img", { name: shows }).locator("svg").first().waitFor();
  }
}

browserSuite("the rules", (test) => {
  test("every rule has its picture on a phone, and the page leads on", async (club) => {
    const page = await club.visit("/", PHONE);
    for (const game of Object.keys(books) as (keyof typeof books)[]) {
      await page.goto(`/rules/${game}`);
      await expectPictures(page, game);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    await assertAccessible(page);
    await page.getByRole("link", { name: "Dino World" }).click();
    await expectPictures(page, "dino");
    await page.getByRole("link", { name: "Take the lesson" }).first().click();
    await page.locator(".lesson .dino-island").waitFor();
    await page.goto("/rules/chess");
    await page.locator(".message-page h1").waitFor();
  });

  test("a table downloads the same pictures only when they are asked for", async (club) => {
    const page = await club.visit("/rules/reversi");
    await button(page, "Play").first().click();
    await chooseMode(page, "screen");
    const files: string[] = [];
    page.on("request", (request) => files.push(request.url()));
    const hasPictures = () => files.some((file) => /rules/i.test(file));
    await page.reload();
    await button(page, "Rules").waitFor();
    assert(!hasPictures());
    const download = page.waitForRequest(/reversi-rules/);
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route(/reversi-rules/, (route) => released.then(() => route.continue()));
    await button(page, "Rules").click();
    await download;
    const closeButton = await button(page, "Close").boundingBox();
    release();
    await expectPictures(page, "reversi");
    assert.equal((await button(page, "Close").boundingBox())?.y, closeButton?.y);
    assert(hasPictures());
    await assertAccessible(page);
  });
});
