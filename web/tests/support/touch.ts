// A visitor's finger, and what a small screen shows them.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

export interface Spot {
  x: number;
  y: number;
}

/** The time between taps, as the page is told it. */
export const DOUBLE_TAP_MS = 150;
export const UNHURRIED_MS = 1000;

export async function middleOf(locator: Locator): Promise<Spot> {
  const box = (await locator.boundingBox()) ?? assert.fail(`${locator} is not on show`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Gives a function that taps a spot some time after the last tap. The time is stamped on the
 * events and not waited for, so a double tap stays one on a busy machine.
 */
export async function fingerOn(page: Page) {
  const input = await page.context().newCDPSession(page);
  let now = Date.now();
  return async (spot: Spot, afterMs = UNHURRIED_MS) => {
    now = afterMs < UNHURRIED_MS ? now + afterMs : Math.max(now, Date.now()) + afterMs;
    const timestamp = now / 1000;
    await Promise.all([
      input.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [spot],
        timestamp,
      }),
      input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
    ]);
  };
}

/** Playwright's own taps come so fast that two near each other are a double tap. */
export async function unhurriedTapsOn(page: Page) {
  const finger = await fingerOn(page);
  return async (element: Locator) => {
    await element.scrollIntoViewIfNeeded();
    await finger(await middleOf(element));
  };
}

/** Those of `selector` that `notice` lies over. */
export function coveredBy(page: Page, notice: string, selector: string): Promise<string[]> {
  return page.locator(notice).evaluate((element, others) => {
    const over = element.getBoundingClientRect();
    const meets = ({ left, right, top, bottom }: DOMRect) =>
      left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    return [...document.querySelectorAll(others)]
      .filter((each) => meets(each.getBoundingClientRect()))
      .map((each) => each.className);
  }, selector);
}

/** Waits for the frame in which the page learns of its new size, even with its animations frozen. */
export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(
    () => new Promise((drawn) => new ResizeObserver(() => drawn(null)).observe(document.body)),
  );
}

/** The texts within `selector` that are clipped, or that run out of their control or the screen. */
export function cutOffTexts(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) => {
    function isCutOff(text: Node): boolean {
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, bottom, width, height } = range.getBoundingClientRect();
      if (width === 0) return false;
      let isOut = left < 0 || right > innerWidth;
      for (let around = text.parentElement; around; around = around.parentElement) {
        const { clipPath, overflowX, visibility } = getComputedStyle(around);
        if (clipPath !== "none" || visibility === "hidden") return false;
        if (overflowX === "auto") return isOut && around.scrollWidth === around.clientWidth;
        const box = around.getBoundingClientRect();
        const confines = overflowX !== "visible" || around.matches("button, .button, li, section");
        isOut ||= confines && (left < box.left - 0.5 || right > box.right + 0.5);
        isOut ||= overflowX === "hidden" && bottom > box.bottom + height / 4;
      }
      return isOut;
    }

    return elements.flatMap((element) => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const cut: string[] = [];
      while (texts.nextNode()) {
        if (isCutOff(texts.currentNode)) cut.push(texts.currentNode.textContent ?? "");
      }
      return cut;
    });
  });
}
