import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { TableRequest } from "../src/api/types";
import { browserSuite, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { activate } from "./support/keyboard";
import {
  button,
  expectHeadline,
  expectMoves,
  expectText,
  stopTimers,
  target,
  visitNewTable,
} from "./support/table-page";
import { TableTraffic } from "./support/table-traffic";
import { DOUBLE_TAP_MS, fingerOn, middleOf } from "./support/touch";

const WAR: Partial<TableRequest> = { game: "war", seats: ["me", "me"] };
const DINO: Partial<TableRequest> = { game: "dino", seats: ["me", "bot:0", "bot:0", "bot:0"] };

/** The actions that the page has sent, and goes on to send. */
function actionsOf(page: Page): string[] {
  return TableTraffic.of(page).actions;
}

browserSuite("touch", (test) => {
  test("Rules, Draw and Resign open from More, and stay open", async (club) => {
    const dino = await visitNewTable(club, DINO, PHONE);
    await button(dino, "More").tap();
    await button(dino, "Rules").tap();
    await dino.getByRole("dialog", { name: "Dino World: rules" }).getByLabel("Close").tap();
    await button(dino, "More").tap();
    await button(dino, "Resign").tap();
    await button(dino, "Keep playing").tap();

    const war = await visitNewTable(club, WAR, PHONE);
    await button(war, "More").tap();
    await button(war, "Draw").tap();
    await war.locator(".dialog .primary").tap();
    await expectHeadline(war, "It’s a draw");
  });

  test("a tap outside a dialog closes it, and presses nothing beneath", async (club) => {
    const page = await visitNewTable(club, DINO, PHONE);
    const [tap, sent] = [await fingerOn(page), actionsOf(page)];
    const key = await middleOf(target(page, "s"));
    for (const isDouble of [false, true]) {
      await tap(await middleOf(button(page, "More")));
      await page.getByRole("dialog").waitFor();
      await tap(key);
      await page.getByRole("dialog").waitFor({ state: "detached" });
      if (isDouble) await tap(key, DOUBLE_TAP_MS);
    }
    await tap(await middleOf(target(page, "w")));
    await page.locator('.table-screen:not([data-moves="0"])').waitFor();
    assert.deepEqual(sent, ["w"]);
  });

  test("a double tap neither closes the dialog it opens nor works what is in it", async (club) => {
    const page = await club.visit("/", PHONE);
    const tap = await fingerOn(page);
    const opener = button(page, "Play Lig4");
    const level = page.getByRole("slider");
    await opener.tap();
    const [chosen, slider] = [await level.inputValue(), await level.boundingBox()];
    await page.keyboard.press("Escape");
    assert(slider);
    const spot = { x: slider.x + slider.width - 8, y: slider.y + slider.height / 2 };
    // All the card opens the dialog, but for the link to the rules at its foot.
    const title = await middleOf(page.getByRole("heading", { name: "Lig4" }));
    await page.evaluate((by) => scrollBy(0, by), title.y - spot.y);
    await tap(spot);
    await level.waitFor();
    await tap(spot, DOUBLE_TAP_MS);
    assert.equal(await level.inputValue(), chosen);
    await tap(spot);
    await eventually("level 10", async () => (await level.inputValue()) === "10");

    await page.keyboard.press("Escape");
    await page.evaluate(() => scrollTo(0, 0));
    const account = await middleOf(button(page, "Log in"));
    await tap(account);
    await page.getByRole("dialog").waitFor();
    await tap(account, DOUBLE_TAP_MS);
    assert.equal(await page.getByRole("dialog").count(), 1);
  });

  test("tapping the Dino board to skip the bots' turns plays no step", async (club) => {
    const page = await visitNewTable(club, DINO, PHONE);
    const [tap, sent] = [await fingerOn(page), actionsOf(page)];
    const cell = await middleOf(page.locator(".dino-targets button").first());
    await page.clock.install();
    await page.reload();
    await target(page, "wait").waitFor();
    // With the page's timers stopped, only a tap brings the turn back.
    await stopTimers(page);
    await tap(await middleOf(target(page, "wait")));
    await page.evaluate(async () => {
      const read = async () =>
        (await fetch(location.pathname.replace("/t/", "/api/v1/tables/"))).json();
      while ((await read()).log.length < 4);
    });
    while ((await target(page, "wait").count()) === 0) await tap(cell);
    await tap(cell, DOUBLE_TAP_MS);
    await expectMoves(page, 4);
    await tap(await middleOf(target(page, "wait")));
    await expectMoves(page, 5);
    assert.deepEqual(sent, ["wait", "wait"]);
  });

  test("a double tap or click on Skip the battle buys nothing", async (club) => {
    const page = await visitNewTable(club, { game: "war", seats: ["me", "bot:0"] }, PHONE);
    const tap = await fingerOn(page);
    const skip = button(page, "Skip the battle");
    const buy = page.locator('.war-buyers [data-affordable="true"]');
    const sent = actionsOf(page);
    const unplaced = page.locator('.war-camp[data-side="0"] [data-kind][data-placed="false"]');
    const ready = page.locator('.war-ready[data-due="true"]');
    /** A tap's click comes after the tap has returned, so each waits for what it did. */
    async function expectUnplaced(count: number) {
      await eventually(`${count} pieces in hand`, async () => (await unplaced.count()) === count);
      await page.locator('[data-pending="true"]').first().waitFor({ state: "detached" });
    }
    async function fight() {
      let inHand = await unplaced.count();
      while ((await buy.count()) > 0) {
        await tap(await middleOf(buy.first()));
        await expectUnplaced(++inHand);
      }
      while (inHand > 0) {
        await tap(await middleOf(unplaced.first()));
        await tap(await middleOf(page.locator(".war-square:enabled:not([data-kind])").first()));
        await expectUnplaced(--inHand);
      }
      await ready.waitFor();
      await tap(await middleOf(ready));
      await skip.waitFor();
      sent.length = 0;
      return middleOf(skip);
    }

    const spot = await fight();
    await tap(spot);
    await page.locator(".war-shop").waitFor();
    await tap(spot, DOUBLE_TAP_MS);
    await page.evaluate(() => fetch("/api/v1/games"));
    assert.deepEqual(sent, []);

    await fight();
    await skip.dblclick();
    await page.locator(".war-shop").waitFor();
    await page.evaluate(() => fetch("/api/v1/games"));
    assert.deepEqual(sent, []);
  });

  test("quick taps on a control that stays where it was all count", async (club) => {
    const page = await visitNewTable(club, { game: "lig4", seats: ["me", "me"] }, PHONE);
    const tap = await fingerOn(page);
    for (const action of ["1", "2", "3"]) await target(page, action).tap();
    await expectMoves(page, 3);
    await button(page, "Resign").tap();
    await page.locator(".resign-button").first().tap();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.locator('[data-status="over"][data-moves="3"]').waitFor();
    const back = await middleOf(page.locator(".replay-bar button").nth(1));
    await tap(back);
    await tap(back, DOUBLE_TAP_MS);
    await tap(back, DOUBLE_TAP_MS);
    await expectMoves(page, 0);
  });

  test("the focus stays in the game after starting, resigning and a rematch", async (club) => {
    const page = await club.visit();
    const focused = page.locator("main :focus");
    await activate(button(page, "Play Lig4"));
    await activate(page.locator('[data-mode="bots"]'));
    await page.locator("h1.table-title:focus").waitFor();
    await activate(button(page, "Resign"));
    await activate(page.locator(".resign-button"));
    await expectText(focused, "Bot level 3 won!");
    await activate(button(page, "Rematch"));
    await page.locator('[data-status="playing"] h1:focus').waitFor();
  });
});
