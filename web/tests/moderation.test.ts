import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { assertFitsWidth } from "./support/club-pages";
import { button, expectHeadline, expectText, tableId, visitNewTable } from "./support/table-page";

const WIDE = { viewport: { width: 1280, height: 800 } };

async function visitAsAdmin(club: Club): Promise<Page> {
  const page = await club.visit("/", PHONE);
  const data = { nickname: "prof", password: "a long password", name: "Prof" };
  assert((await page.request.post("/api/v1/players", { data })).ok());
  await makeAdmin(club.server, "prof");
  return page;
}

function confirm(page: Page, name: string): Promise<void> {
  return page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

async function sendReport(page: Page, reason = ""): Promise<void> {
  await page.getByLabel("Reason (optional)").fill(reason);
  await button(page, "Send the report").click();
  await button(page, "Done").click();
}

browserSuite("moderation", (test) => {
  test("what is reported reaches the queue, and a hidden line leaves open pages", async (club) => {
    const admin = await visitAsAdmin(club);
    const ana = await visitNewTable(club, { game: "lig4", seats: ["me", "open"] }, WIDE);
    const rude = await ApiClient.guest(club.server.url, "Bobão");
    await rude.join(tableId(ana));
    const say = (text: string) => rude.request(`/tables/${tableId(ana)}/chat`, { text });
    await say("<b>feia</b>");
    await button(ana, "Report this message from Bobão").click();
    await sendReport(ana, "it is rude");
    await button(ana, "More").click();
    await button(ana, "Report the name “Bobão”").click();
    await sendReport(ana);
    await ana.keyboard.press("Escape");

    await admin.goto("/admin/reports");
    await expectText(admin.locator(".report-count"), "2");
    await admin.getByText("it is rude").waitFor();
    const person = admin.getByRole("link", { name: "See the person" }).first();
    assert.match((await person.getAttribute("href")) ?? "", /^\/admin\/people\/guest-\d+$/);
    await assertAccessible(admin);
    await assertFitsWidth(admin);
    await button(admin, "Hide").click();
    await confirm(admin, "Hide");
    await ana.waitForFunction(() => !document.body.textContent?.includes("feia"));
    await expectText(admin.locator(".report-count"), "1");
    await expectText(admin.locator(".report-quote"), "Bobão");
    await button(admin, "Dismiss").click();
    await admin.getByText("Nothing is waiting.").waitFor();

    await say("chata");
    await expectText(ana.locator(".chat-text"), "chata");
    await admin.goto(ana.url());
    await button(admin, "Chat, 1 unread").click();
    await button(admin, "Hide this message from Bobão").click();
    await confirm(admin, "Hide");
    await ana.locator(".chat-text").waitFor({ state: "detached" });

    await button(admin, "More").click();
    await button(admin, "Stop the game").click();
    await confirm(admin, "Stop");
    await expectHeadline(ana, "Stopped by an admin");

    await ana.goto("/players/prof");
    await button(ana, "Report this nickname").click();
    await sendReport(ana);
    await admin.goto("/admin/reports");
    await expectText(admin.locator(".report-quote"), "prof");
  });

  test("an admin stops a private table from the list, and a tournament from its page", async (club) => {
    const admin = await visitAsAdmin(club);
    const host = await ApiClient.guest(club.server.url, "Caio");
    const { id } = await host.createTable({ game: "lig4", seats: ["me", "me"], spectators: false });
    const terms = { game: "velha", format: "swiss", name: "Copa", listed: false };
    await host.request("/tournaments", terms);

    await admin.goto("/admin/games");
    const row = admin.getByRole("listitem").filter({ hasText: "No spectators" });
    await row.waitFor();
    await assertAccessible(admin);
    await assertFitsWidth(admin);
    await row.getByRole("button", { name: "Stop" }).click();
    await confirm(admin, "Stop");
    await admin.getByText("No table is waiting or playing.").waitFor();
    assert((await host.table(id)).stopped);

    await admin.getByRole("link", { name: "Copa" }).click();
    await button(admin, "Stop the tournament").click();
    await confirm(admin, "Stop");
    await admin.getByRole("heading", { name: "Cancelled" }).waitFor();
  });
});
