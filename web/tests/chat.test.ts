import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { button, expectAnnounced, expectText, tableId, visitNewTable } from "./support/table-page";
import { TableTraffic } from "./support/table-traffic";

const WIDE = { viewport: { width: 1280, height: 800 } };

const field = (page: Page) => page.getByRole("textbox", { name: "Message" });

async function say(page: Page, text: string): Promise<void> {
  await page.locator('.chat-form > [aria-disabled="false"]').waitFor();
  await field(page).fill(text);
  await field(page).press("Enter");
}

browserSuite("chat", (test) => {
  test("lines stay text, are limited, and can be muted and switched off", async (club) => {
    club.expectFailedRequests();
    const host = await visitNewTable(club, { game: "lig4", seats: ["me", "open"] }, WIDE);
    await (await ApiClient.guest(club.server.url)).join(tableId(host));
    const watcher = await club.visit(host.url(), PHONE);
    const markup = '<img src=x onerror="alert(1)"> & ação';
    await say(host, markup);
    await expectAnnounced(watcher, `Ana: ${markup}`);
    await button(watcher, "Chat, 1 unread").click();
    await expectText(watcher.locator(".chat-text"), markup);
    assert.equal(await watcher.locator(".chat img, .chat-unread").count(), 0);

    await watcher.getByLabel("Your name").fill("Caio");
    await button(watcher, "Join the chat").click();
    await say(watcher, "x".repeat(301));
    await watcher.getByText("A message has 1 to 300 characters").waitFor();
    // The burst must fit in the server's ten seconds, which six lines typed on a slow machine may not.
    await field(watcher).fill("line 6");
    for (const number of [1, 2, 3, 4, 5]) {
      const data = { text: `line ${number}` };
      assert((await watcher.request.post(`/api/v1/tables/${tableId(host)}/chat`, { data })).ok());
    }
    await watcher.keyboard.press("Enter");
    await watcher.getByText("Too fast.").waitFor();
    assert.equal(await field(watcher).inputValue(), "line 6");
    await assertAccessible(watcher);
    await assertNoScrolling(watcher);

    await button(host, "Mute Caio").click();
    await host.reload();
    await button(host, "Unmute 1 person").waitFor();
    assert.deepEqual(await host.locator(".chat-text").allTextContents(), [markup]);
    await button(host, "Unmute 1 person").click();
    await host.locator(".chat-text", { hasText: "line 5" }).waitFor();
    await host.getByLabel("Mute", { exact: true }).check();
    await expectText(host.locator(".chat-text"), markup);
    await assertAccessible(host);

    assert.equal(await watcher.getByLabel("On", { exact: true }).count(), 0);
    await host.getByLabel("On", { exact: true }).click();
    await watcher.getByText("The chat is off.").waitFor();
  });

  test("a line whose reply is lost is sent again by itself, and said once", async (club) => {
    club.expectFailedRequests();
    const page = await visitNewTable(club, { game: "lig4", seats: ["me", "open"] }, WIDE);
    let repliesToLose = 2;
    await page.route("**/chat", async (route) => {
      const response = await route.fetch();
      await (repliesToLose-- > 0 ? route.abort() : route.fulfill({ response }));
    });
    const answered = page.waitForResponse("**/chat");
    await say(page, "oi");
    await answered;
    await page.locator('.chat-form > [aria-disabled="false"]').waitFor();
    assert.equal(await field(page).inputValue(), "");

    repliesToLose = Number.POSITIVE_INFINITY;
    await say(page, "oi");
    await page.locator(".chat-form").getByRole("alert").getByText(/\w/).waitFor();
    repliesToLose = 0;
    await say(page, await field(page).inputValue());
    await say(page, "tchau");
    await page.locator(".chat-text", { hasText: "tchau" }).waitFor();
    assert.deepEqual(await page.locator(".chat-text").allTextContents(), ["oi", "oi", "tchau"]);
  });

  test("typing in the chat presses none of a game's keys", async (club) => {
    const games = { dino: ["me", "open", "bot:0", "bot:0"], war: ["me", "open"] } as const;
    for (const [game, seats] of Object.entries(games)) {
      const page = await visitNewTable(club, { game, seats: [...seats] });
      await (await ApiClient.guest(club.server.url)).join(tableId(page));
      await page.locator('[data-status="playing"]').waitFor();
      const { actions } = TableTraffic.of(page);

      await button(page, "Chat").click();
      await page.keyboard.type("c was 5 x\n");
      await expectText(page.locator(".chat-text"), "c was 5 x");
      await page.getByRole("region", { name: "Messages" }).press("ArrowUp");
      await page.keyboard.press("Escape");
      assert.deepEqual(actions, []);

      for (const key of ["c", "Space"]) await page.keyboard.press(key);
      await eventually("an action", () => actions.length > 0);
    }
  });
});
