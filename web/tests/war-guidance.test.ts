// What Medium War tells its players, during a match and in its replay.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Table } from "../src/api/types";
import type { WarView } from "../src/games/war/view";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { tabTo } from "./support/keyboard";
import {
  button,
  chooseGame,
  expectMoves,
  expectText,
  tableId,
  visitNewTable,
} from "./support/table-page";
import { DOUBLE_TAP_MS, fingerOn, middleOf, resize } from "./support/touch";

const NAMES = { knight: "Knight", archer: "Archer", orc: "Orc", wizard: "Wizard" };

const offer = (page: Page, side: number) =>
  page.locator(`.war-buyers [data-side="${side}"]`).first();
const expectHint = (page: Page, text: string) =>
  expectText(page.locator(".war-herald > h2 + p"), text);

async function served(page: Page): Promise<Table<WarView>> {
  return (await page.request.get(`/api/v1/tables/${tableId(page)}`)).json();
}

/** Whether the fighters move within more frames than a battle's opening lasts. */
function fightersMove(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const poses = new Set<string | undefined>();
    for (let frame = 0; frame < 90 && poses.size < 2; frame++) {
      await new Promise(requestAnimationFrame);
      poses.add(document.querySelector(".war-troops")?.innerHTML);
    }
    return poses.size > 1;
  });
}

browserSuite("Medium War's guidance", (test) => {
  test("a phone is told of gold to spend, pieces left behind and the rival's purse", async (club) => {
    const page = await visitNewTable(club, { game: "war", seats: ["me", "bot:0"] }, PHONE);
    await page.getByText("Gold and hand as the round began.").waitFor();
    await expectHint(page, "Buy pieces in the shop.");
    async function place(slot: number) {
      await page.locator('.war-camp[data-side="0"] .war-slot[data-kind]').nth(slot).tap();
      await page.locator(`[data-cell="0,${slot}"]`).tap();
    }

    // Ten gold buys any two pieces.
    await offer(page, 0).tap();
    await place(0);
    await expectHint(page, "You still have gold: buy another piece.");
    await offer(page, 0).tap();
    const [tap, ready] = [await fingerOn(page), await middleOf(button(page, "Ready"))];
    await tap(ready);
    await tap(ready, DOUBLE_TAP_MS);
    const warning = page.getByRole("alert").getByText("1 piece is still in your hand");
    await warning.waitFor();
    await assertAccessible(page);
    assert.equal((await served(page)).view.players[0].ready, false);

    await place(1);
    await warning.waitFor({ state: "detached" });
    await page.locator('[data-cell="0,1"]').tap();
    await button(page, "Recall").tap();
    await tap(ready);
    await warning.waitFor();
    await tap(ready);
    await button(page, "Skip the battle").waitFor();
    assert.equal(await page.locator('.war-fighter[data-side="0"]').count(), 1);
  });

  test("at one keyboard, nobody's Confirm presses the other's offer", async (club) => {
    const page = await visitNewTable(club, { game: "war", seats: ["me", "me"] });
    async function type(keys: string) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    }

    await offer(page, 0).click();
    await type("Enter");
    await offer(page, 1).click();
    await type("Space k Enter Enter m");
    await page.locator('.war-zone[data-side="1"] [data-ready="true"]').waitFor();
    await tabTo(offer(page, 0));
    await type("Enter x Space Space");
    await expectMoves(page, 5);
    const { log, log_seats } = await served(page);
    assert.deepEqual(log, ["buy 0", "buy 0", "place 0 9 9", "ready", "place 0 0 0"]);
    assert.deepEqual(log_seats, [0, 1, 1, 1, 0]);

    await tabTo(offer(page, 0));
    await type("Space");
    await expectMoves(page, 6);
  });

  test("a replay says what went where, and Pause stops its battle", async (club) => {
    const ana = await ApiClient.guest(club.server.url);
    const { id, view } = (await ana.createTable({
      game: "war",
      seats: ["me", "me"],
    })) as Table<WarView>;
    const [left, , right] = view.offers.map((kind) => NAMES[kind]);
    const script = [
      [0, ["buy 0", "place 0 0 0", "ready"]],
      [1, ["buy 2", "place 0 9 9", "ready", "place 0 7 4", "withdraw 0", "sell 0"]],
    ] as const;
    for (const [seat, actions] of script) {
      for (const [n, action] of actions.entries()) {
        await ana.request(`/tables/${id}/actions`, { seat, n, action });
      }
    }
    await ana.request(`/tables/${id}/resign`, { seat: 1 });

    // A spectator's view has none of the unfinished round, yet its moves are named too.
    const page = await club.visit(`/t/${id}`, { reducedMotion: "no-preference" });
    await page.locator(".moves").getByText(`Sell ${right}`).waitFor();
    assert.deepEqual(await page.locator(".moves li").allTextContents(), [
      `Blue: Buy ${left}`,
      `Blue: Place ${left}: column 1, row 1`,
      "Blue: Ready",
      `Red: Buy ${right}`,
      `Red: Place ${right}: column 10, row 10`,
      "Red: Ready",
      `Red: Place ${right}: column 8, row 5`,
      `Red: Recall ${right}`,
      `Red: Sell ${right}`,
    ]);

    async function assertPauses(pause: string, resume: string) {
      await button(page, pause).click();
      await button(page, resume).waitFor();
      assert.equal(await fightersMove(page), false);
      await button(page, resume).click();
      await eventually("the battle to go on", () => fightersMove(page));
    }
    await button(page, "Last battle").click();
    await assertPauses("Pause the battle", "Resume the battle");
    await button(page, "Skip the battle").click();
    await page.getByRole("button", { name: /Red:\s*Ready/ }).click();
    await assertPauses("Pause", "Play the moves");
    await expectMoves(page, 6);

    // A move that takes most of a phone's strip is shown from its start.
    await resize(page, { width: 390, height: 720 });
    await button(page, "Previous move").click();
    await expectMoves(page, 5);
    const strip = await page.locator(".moves").boundingBox();
    const move = await page.locator('.moves [aria-current="true"]').boundingBox();
    assert(strip && move && move.x >= strip.x && move.x + move.width <= strip.x + strip.width);
  });

  test("the set-up dialog has the credits, and no Exit", async (club) => {
    const page = await club.visit();
    await chooseGame(page, "Medium War");
    await button(page, "Credits").waitFor();
    assert.equal(await button(page, "Exit").count(), 0);
  });
});
