// The lobby and the tournament pages, in English.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

export function card(page: Page, title: string): Locator {
  return page.getByRole("region", { name: title, exact: true });
}

/** Fails if the page can be scrolled sideways. */
export async function assertFitsWidth(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize()?.width);
}
