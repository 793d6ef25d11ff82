import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { browserSuite, PHONE } from "./support/club";
import { activate, rematchByKeys, tabTo } from "./support/keyboard";
import {
  button,
  chooseMode,
  expectText,
  seatFriends,
  startGame,
  tableId,
} from "./support/table-page";
import { resize, unhurriedTapsOn } from "./support/touch";
import {
  assertFits,
  BLUE,
  camp,
  cell,
  EXTREME_SIZES,
  expectPlaced,
  freezeBattles,
  gold,
  offer,
  offered,
  RED,
  served,
  slot,
  swipe,
  TITLE,
  type,
} from "./support/war-page";

/** Collects each distinct thing that the screen says about Blue and the result during a battle. */
function recordBattle(page: Page) {
  return page.evaluateHandle(() => {
    const seen = new Set<string>();
    const count = (selector: string) => document.querySelectorAll(selector).length;
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    new MutationObserver(() => {
      if (count('[data-phase="battle"]') === 0) return;
      const result = [text(".status-headline"), text(".war-result strong")].filter(Boolean);
      seen.add(
        `gold ${text(".war-gold b")}, trophies ${count('.war-purse [data-won="true"]')}: ${result.join(", ")}`,
      );
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
}

browserSuite(TITLE, (test) => {
  test("the keyboard alone plays a bot to a rematch, and the match is replayed", async (club) => {
    const page = await club.visit();
    await activate(button(page, `Play ${TITLE}`));
    await tabTo(page.getByLabel("Classic"));
    await type(page, "ArrowRight");
    await activate(page.locator('[data-mode="bots"]'));
    await page.locator(".war-ready:enabled").waitFor();
    await freezeBattles(page);
    await type(page, "c Space");
    while ((await served(page)).status === "playing") {
      await page.locator(".war-ready:enabled").waitFor();
      await type(page, "x Space d d s s s s Space q");
      await activate(button(page, "Skip the battle"));
    }

    const { outcome, options } = await served(page);
    const results = ["Blue wins!", "Red wins!", "Draw"];
    await expectText(page.locator(".war-end h2"), results[outcome?.winners[0] ?? 2] ?? "");
    assert.equal(options.figures, "balanced");
    await assertAccessible(page);

    const finished = tableId(page);
    await rematchByKeys([page]);
    assert.equal((await served(page)).mine[0]?.seat, RED);

    await page.goBack();
    await page.locator(".moves button", { hasText: "Ready" }).nth(1).click();
    await page.getByRole("img", { name: "Battle 1" }).waitFor();
    await assertAccessible(page);
    await type(page, "End");
    await button(page, "Back to the menu").click();
    await button(page, "Credits").click();
    await page.getByText("Felipe Pacheco Manoel").waitFor();
    await page.getByText("Cristiano Sampaio Pinheiro").waitFor();
    await button(page, "Return").click();
    await button(page, "Play").click();
    await chooseMode(page, "screen");
    await page.waitForURL((url) => !url.pathname.endsWith(finished));
    await button(page, "Menu").click();
    await button(page, "Exit").click();
    await button(page, "Keep it for later").click();
    await page.waitForURL("/");
  });

  test("two players share a keyboard, and the battle keeps its result to the end", async (club) => {
    const page = await club.visit();
    await startGame(page, TITLE, "screen");
    const { price, bounty } = await offered(page, 0);

    // Red's cursor opens on the last offer and wraps to the first, where Blue's is.
    await type(page, "c j ArrowRight e n");
    await page.locator(".war-card").nth(1).waitFor();
    assert.equal(await page.locator(".war-offer").first().locator(".war-cursor").count(), 2);
    await assertAccessible(page);

    // No key is lost while the server says nothing. The cursors stop at the zones' edges.
    await club.server.whileFrozen(async () => {
      await type(page, "Space Enter e n c k Space Enter x ArrowDown Space w a Space");
      await type(page, "ArrowLeft ArrowLeft ArrowLeft Enter x d Space d d d s Space");
    });
    await expectPlaced(page, ["0,0", "2,1", "7,9"]);
    await type(page, "k Enter");
    await expectPlaced(page, ["0,0", "2,1"]);
    await type(page, "m");
    await page.getByText("Place a piece first.").waitFor();

    const seen = await recordBattle(page);
    await type(page, `k Enter ArrowLeft ArrowLeft ${"ArrowUp ".repeat(9)}Enter m q`);
    await button(page, "Speed 4×").click();
    const left = 10 - 2 * price;
    await page.getByRole("heading", { name: "Round 2 of 15" }).waitFor();
    assert.deepEqual(await seen.evaluate((lines) => [...lines]), [
      `gold ${left}, trophies 0: Battle 1 is on`,
      `gold ${left + bounty}, trophies 0: Battle 1 is on`,
      `gold ${left + bounty + 1}, trophies 1: Battle 1 is on, Blue takes round 1`,
    ]);

    await type(page, "z l Space Enter");
    await camp(page, BLUE).getByLabel("Slot 1, empty").waitFor();
    await camp(page, RED).getByLabel("Slot 1, empty").waitFor();
  });

  test("pieces are bought, placed, moved, recalled and sold by drag and by tap", async (club) => {
    for (const isTouch of [false, true]) {
      const page = await club.visit("/", isTouch ? PHONE : {});
      const drag = isTouch ? swipe : (from: Locator, to: Locator) => from.dragTo(to);
      const tap = isTouch ? await unhurriedTapsOn(page) : (element: Locator) => element.click();
      await startGame(page, TITLE, "bots");
      const { price, sale, life } = await offered(page, 0);

      await tap(page.locator(".war-about").first());
      await expectText(page.locator(".war-card dd").first(), String(life));
      await tap(offer(page, BLUE));
      await tap(slot(page, BLUE, 0));
      await tap(cell(page, "2,4"));
      await expectPlaced(page, ["2,4"]);
      await tap(cell(page, "2,4"));
      await tap(button(page, "Recall"));
      await expectPlaced(page, []);
      await tap(slot(page, BLUE, 0));
      await tap(page.getByRole("button", { name: /^Sell/ }));
      await expectText(gold(page, BLUE), String(10 - price + sale));

      await drag(offer(page, BLUE), cell(page, "1,7"));
      await expectPlaced(page, ["1,7"]);
      await drag(cell(page, "1,7"), slot(page, BLUE, 5));
      await expectPlaced(page, []);
      await drag(slot(page, BLUE, 0), cell(page, "0,2"));
      await expectPlaced(page, ["0,2"]);
      await drag(cell(page, "0,2"), cell(page, "2,9"));
      await expectPlaced(page, ["2,9"]);
      await drag(cell(page, "2,9"), page.locator(".war-shop"));
      await expectText(gold(page, BLUE), String(10 - 2 * (price - sale)));
      await page.close();
    }
  });

  test("a preparation stays off other screens, and a reload strands nobody", async (club) => {
    const [host, friend] = await seatFriends(club, TITLE);
    const watcher = await club.visit(host.url());
    await type(host, "j Enter c Space x Space Space q");
    for (const other of [friend, watcher]) {
      await other.locator('.war-zone[data-side="0"] [data-ready="true"]').waitFor();
      assert.equal(await gold(other, BLUE).textContent(), "10");
      assert.equal(await other.locator(".war [data-kind]").count(), 0);
    }
    assert.equal(await watcher.locator(".war-ready, .war-buyers button").count(), 0);

    await type(friend, "j Enter k Enter Enter m");
    await watcher.locator('.war-fighter[data-side="0"]').waitFor();
    await host.locator('.war-fighter[data-side="1"]').waitFor();
    await host.reload();
    await button(host, "Last battle").waitFor();
    assert.equal(await host.getByRole("button", { name: /Report|Merge|reroll/ }).count(), 0);
    await button(host, "Last battle").click();
    await button(host, "Skip the battle").click();
    await button(host, "Repeat").click();
    await expectPlaced(host, ["0,0"]);
  });

  test("preparation and battle fit the smallest and the largest windows", async (club) => {
    const page = await club.visit("/", { colorScheme: "dark" });
    await startGame(page, TITLE, "screen");
    const checkEverySize = async () => {
      for (const size of EXTREME_SIZES) {
        await resize(page, size);
        await assertFits(page);
      }
      await assertAccessible(page);
    };

    await type(page, "c j Space Enter x k Space Enter Space Enter e n");
    await expectPlaced(page, ["0,0", "9,9"]);
    await checkEverySize();
    await freezeBattles(page);
    await type(page, "q m");
    await button(page, "Skip the battle").waitFor();
    await checkEverySize();
  });
});
