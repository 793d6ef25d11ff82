// What a visitor does and sees at a table of Medium War.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Table } from "../../src/api/types";
import { cardOf, type WarView } from "../../src/games/war/view";
import { assertNoScrolling } from "./accessibility";
import { tableId } from "./table-page";

export const TITLE = "Medium War";
export const [BLUE, RED] = [0, 1];
export const EXTREME_SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1920, height: 1080 },
];

export const offer = (page: Page, side: number) =>
  page.locator(`.war-buyers [data-side="${side}"]`).first();
export const camp = (page: Page, side: number) => page.locator(`.war-camp[data-side="${side}"]`);
export const slot = (page: Page, side: number, index: number) =>
  camp(page, side).locator(".war-slot").nth(index);
export const gold = (page: Page, side: number) => page.locator(`.war-purse[data-side="${side}"] b`);
export const cell = (page: Page, xy: string) => page.locator(`[data-cell="${xy}"]`);

export async function type(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function served(page: Page): Promise<Table<WarView>> {
  return (await page.request.get(`/api/v1/tables/${tableId(page)}`)).json();
}

/** The figures of the offer at `index`, since the shop is drawn by chance. */
export async function offered(page: Page, index: number) {
  const { offers, figures } = (await served(page)).view;
  const kind = offers[index];
  assert(kind);
  return cardOf(figures, { kind });
}

/** Waits until exactly these cells hold a piece. */
export async function expectPlaced(page: Page, cells: string[]): Promise<void> {
  await page.waitForFunction((wanted) => {
    const squares = [...document.querySelectorAll<HTMLElement>("[data-cell][data-kind]")];
    return squares.map(({ dataset }) => dataset.cell).join(" ") === wanted;
  }, cells.join(" "));
}

/** A real finger: Playwright's own drag is a mouse's. */
export async function swipe(from: Locator, to: Locator): Promise<void> {
  const session = await from.page().context().newCDPSession(from.page());
  const moves = [
    ["touchStart", from],
    ["touchMove", to],
  ] as const;
  for (const [type, element] of moves) {
    const box = await element.boundingBox();
    assert(box);
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [centre] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** With no frames a battle stands still, however long a test takes to look at it. */
export async function freezeBattles(page: Page): Promise<void> {
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
}

export async function assertFits(page: Page): Promise<void> {
  await assertNoScrolling(page);
  const outside = await page.locator(".stage").evaluate((stage) => {
    const room = stage.getBoundingClientRect();
    const parts = stage.querySelectorAll(
      "button, .war-field, .war-purse, .war-card > *, .war-herald, .war-keys",
    );
    const sticksOut = ({ left, top, right, bottom, width }: DOMRect) =>
      width > 0 &&
      Math.max(room.left - left, room.top - top, right - room.right, bottom - room.bottom) > 1;
    return [...parts]
      .filter((part) => sticksOut(part.getBoundingClientRect()))
      .map((part) => part.outerHTML);
  });
  assert.deepEqual(outside, []);
}
