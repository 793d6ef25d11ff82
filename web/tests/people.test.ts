import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { assertFitsWidth } from "./support/club-pages";
import { button, expectText, tableId, visitNewTable } from "./support/table-page";

const password = "correct horse";

async function visitAsAdmin(club: Club): Promise<Page> {
  const page = await club.visit("/admin", PHONE);
  const data = { nickname: "dora", password };
  assert((await page.request.post("/api/v1/players", { data })).ok());
  await makeAdmin(club.server, "dora");
  return page;
}

async function press(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) await button(page, label).press("Enter");
}

browserSuite("the admin's people", (test) => {
  test("a member is added, found, banned, let back and removed", async (club) => {
    club.expectFailedRequests();
    const admin = await visitAsAdmin(club);
    await admin.goto("/admin/people");
    await press(admin, "Add a member");
    await admin.getByLabel("Full name").fill("João Conceição");
    await press(admin, "Add and make their link");
    const link = await admin.getByLabel("Password link", { exact: true }).inputValue();
    await press(admin, "Close");

    const member = await club.visit(new URL(link).pathname + new URL(link).hash);
    await member.getByLabel("New password").fill(password);
    await press(member, "Save and log in");
    await button(member, "Account of joao").waitFor();

    await admin.getByLabel("Nickname or name").fill("conceicao");
    await admin.getByText("1 person").waitFor();
    await assertFitsWidth(admin);
    await admin.getByRole("button", { name: "João Conceição" }).tap();
    await press(admin, "Ban", "Ban now");
    await button(admin, "Lift the ban").waitFor();
    await assertAccessible(admin);

    await member.reload();
    await member.getByLabel("Nickname", { exact: true }).fill("joao");
    await member.getByLabel("Password", { exact: true }).fill(password);
    const logIn = () => member.getByLabel("Password", { exact: true }).press("Enter");
    await logIn();
    await member.getByRole("alert").getByText("An admin has banned").waitFor();
    await press(admin, "Lift the ban");
    await button(admin, "Ban").waitFor();
    await logIn();
    await button(member, "Account of joao").waitFor();

    await press(admin, "Remove", "Remove for good");
    await admin.getByText("Nobody fits this search.").waitFor();

    await admin.goto("/admin/people/dora");
    await press(admin, "Ban", "Ban now");
    await admin.getByRole("alert").getByText("admin").waitFor();
  });

  test("a guest's rude name leaves an open table, and a ban ends their game", async (club) => {
    const admin = await visitAsAdmin(club);
    const rival = await visitNewTable(
      club,
      { game: "velha", seats: ["me", "open"] },
      { viewport: { width: 1280, height: 700 } },
    );
    const rude = await ApiClient.guest(club.server.url, "Bobalhão");
    await rude.join(tableId(rival));
    await rude.request(`/tables/${tableId(rival)}/chat`, { text: "oi" });
    await expectText(rival.locator(".chat-line strong"), "Bobalhão");

    const found = await admin.request.get("/api/v1/admin/people?search=bobalhao");
    await admin.goto(`/admin/people/guest-${(await found.json()).items[0].guest_id}`);
    await press(admin, "Rename");
    await admin.getByLabel("Name", { exact: true }).fill("Beto");
    await press(admin, "Save");
    await expectText(rival.locator(".chat-line strong"), "Beto");
    await rival.locator(".player-name", { hasText: "Beto" }).waitFor();

    await press(admin, "Ban", "Ban now");
    await rival.locator('[data-status="over"]').waitFor();
    await assert.rejects(rude.request("/guests", {}), /403.*banned/);
  });
});
