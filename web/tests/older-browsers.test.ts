// Chromium stands in for the oldest browsers of the target: it is denied what they lack.
import assert from "node:assert/strict";
import type { BrowserContextOptions, Page } from "playwright-core";
import { assetsOf, textAt } from "./support/assets";
import { browserSuite, type Club, PHONE } from "./support/club";
import { chooseGame, visitNewTable } from "./support/table-page";
import { KINDS, playWholeGame, type Tab } from "./support/whole-games";

const SIZES = [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 820, height: 1100 },
  { width: 1280, height: 720 },
];

function makeOlder(): void {
  CSS.supports = () => false;
  const lacked: [object, string][] = [
    [Array.prototype, "findLast findLastIndex toReversed toSorted toSpliced with"],
    [Object, "groupBy hasOwn"],
    [AbortSignal, "any timeout"],
    [HTMLElement.prototype, "inert"],
    [Navigator.prototype, "userActivation"],
    [window, "requestIdleCallback structuredClone"],
  ];
  for (const [owner, names] of lacked) {
    for (const name of names.split(" ")) Reflect.deleteProperty(owner, name);
  }
}

async function visitAsOlder(club: Club, options: BrowserContextOptions): Promise<Page> {
  const page = await club.visit("about:blank", options);
  await page.addInitScript(makeOlder);
  return page;
}

function tabOf(page: Page): Tab {
  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    press: (x, y) => page.touchscreen.tap(x, y),
  };
}

function stylesheetsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => [...document.styleSheets].map(({ href }) => `${href}`));
}

/** The forms of stylesheet that the page has, each named once. */
async function formsOf(page: Page): Promise<string[]> {
  const sheets = await stylesheetsOf(page);
  return [...new Set(sheets.map((sheet) => (sheet.endsWith(".older.css") ? "older" : "newer")))];
}

/** Where each HTML element and each whole picture is, once the layout has settled. */
function boxesOf(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(".table-screen :not(svg *)")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return {
        name: `${element.localName}.${element.getAttribute("class")}`,
        box: [x, y, width, height],
      };
    });
  });
}

browserSuite("a browser of early 2022", (test) => {
  for (const [title, kind] of Object.entries(KINDS)) {
    test(`plays ${title} to the end by touch`, async (club) => {
      const page = await visitAsOlder(club, PHONE);
      await playWholeGame(tabOf(page), club.server.url, title, kind);
      assert.deepEqual(await formsOf(page), ["older"]);
    });
  }

  for (const [game, seatCount] of Object.entries({ reversi: 2, dino: 4, war: 2 })) {
    test(`lays out ${game} as a new one does, at every size`, async (club) => {
      const newer = await visitNewTable(club, { game, seats: Array(seatCount).fill("me") });
      const older = await club.openTab(newer.context(), "about:blank");
      await older.addInitScript(makeOlder);
      await older.goto(newer.url());
      await older.locator(".table-screen").waitFor();
      assert.deepEqual(await formsOf(newer), ["newer"]);
      assert.deepEqual(await formsOf(older), ["older"]);

      for (const size of SIZES) {
        await Promise.all([newer.setViewportSize(size), older.setViewportSize(size)]);
        const [wanted, found] = [await boxesOf(newer), await boxesOf(older)];
        const misplaced = wanted.flatMap(({ name, box }, index) => {
          const other = found[index]?.box ?? [];
          const isNear = box.every((length, at) => Math.abs(length - Number(other[at])) <= 1);
          return isNear ? [] : [`${name} at ${other}, not ${box}`];
        });
        assert.deepEqual(misplaced.slice(0, 5), [], `at ${size.width} x ${size.height}`);
      }
    });
  }

  test("follows the system's theme and the switch, with no light-dark()", async (club) => {
    const page = await visitAsOlder(club, { colorScheme: "dark" });
    const sheets = await assetsOf(page, ".css");
    for (const sheet of [...sheets, ...sheets.map((it) => it.replace(".css", ".older.css"))]) {
      assert.doesNotMatch(await textAt(page, sheet), /light-dark\(/);
    }
    const dialogColour = async () => {
      await chooseGame(page, "Reversi");
      return page.getByRole("dialog").evaluate((it) => getComputedStyle(it).backgroundColor);
    };
    await page.goto("/");
    assert.equal(await dialogColour(), "rgb(42, 34, 29)");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /theme/i }).press("Enter");
    await page.locator('[data-theme="light"]').waitFor();
    assert.equal(await dialogColour(), "rgb(255, 250, 240)");
  });

  test("starts its audio while a tap is being handled, as iOS demands", async (club) => {
    const page = await visitAsOlder(club, PHONE);
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          document.documentElement.dataset.audioBegunIn = window.event?.type;
        }
      };
    });
    await page.goto("/");
    assert.equal(await page.locator("[data-audio-begun-in]").count(), 0);
    await page.getByRole("heading", { level: 1 }).tap();
    assert.equal(await page.locator("html").getAttribute("data-audio-begun-in"), "touchend");
  });
});
