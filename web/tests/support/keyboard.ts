// A visitor who has no mouse.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { button, tableId, target } from "./table-page";

const MOST_TABS = 80;

export async function tabTo(wanted: Locator): Promise<void> {
  const element = await wanted.elementHandle();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await element?.evaluate((each) => each.matches(":focus-within"))) return;
    await wanted.page().keyboard.press("Tab");
  }
  assert.fail(`Tab never reached ${wanted}`);
}

/** Tabs to a button or a link, and presses Enter. */
export async function activate(wanted: Locator): Promise<void> {
  await tabTo(wanted);
  await wanted.page().keyboard.press("Enter");
}

/** Goes to the cell of a grid's action by the arrows, and plays it. */
export async function playByKeys(page: Page, action: string): Promise<void> {
  await tabTo(page.getByRole("grid"));
  const [down, right] = await target(page, action).evaluate((wanted) => {
    const [to, from] = [wanted, document.activeElement].map((each) => each?.closest("td"));
    const row = (cell?: Element | null) => cell?.closest("tr")?.rowIndex ?? 0;
    return [row(to) - row(from), (to?.cellIndex ?? 0) - (from?.cellIndex ?? 0)] as const;
  });
  const keys = [
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
    ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
  ];
  for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
}

/** The first page offers a rematch and the others accept; all of them end up at the new table. */
export async function rematchByKeys([asker, ...others]: [Page, ...Page[]]): Promise<void> {
  const finished = tableId(asker);
  await activate(button(asker, "Rematch"));
  for (const other of others) await activate(button(other, "Accept"));
  for (const page of [asker, ...others]) {
    await page.waitForURL((url) => !url.pathname.endsWith(finished));
    await page.locator('[data-status="playing"]').waitFor();
    assert.equal(tableId(page), tableId(asker));
  }
}
