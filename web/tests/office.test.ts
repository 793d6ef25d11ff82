// Becoming the admin, the club's settings and log, and what they change on everyone's pages.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin, setupLinkOf } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { assertFitsWidth } from "./support/club-pages";
import { eventually } from "./support/eventually";
import { button, expectText, tableId, visitNewTable } from "./support/table-page";

const PASSWORD = "correct horse";
const NAME = "<b>Clube</b> & Xadrez da Escola Estadual Professora Iara";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

async function newAdmin({ server }: Club): Promise<ApiClient> {
  const form = { nickname: "iara", password: PASSWORD };
  const admin = await ApiClient.session(server.url, "/players", form);
  await makeAdmin(server, "iara");
  return admin;
}

async function sendForm(page: Page, action: string): Promise<void> {
  await page.getByLabel("Nickname").fill("iara");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("main").getByRole("button", { name: action }).click();
}

browserSuite(
  "the club's office",
  (test) => {
    test("the set-up link makes one admin, whose changes are logged", async (club) => {
      const setupLink = await setupLinkOf(club.server);
      const page = await club.visit(setupLink, PHONE);
      await button(page, "Sign up").waitFor();
      assert.equal(page.url(), `${club.server.url}/setup`);
      await sendForm(page, "Sign up");
      await page.getByLabel("Name of the club").fill(NAME);
      await page.getByLabel("Members only").check();
      await button(page, "Save and go on").click();
      await link(page, "Make a class").waitFor();
      await expectText(page.locator(".brand"), NAME);
      await eventually("the tab's title", async () => (await page.title()).endsWith(NAME));

      await link(page, "Go to the admin area").click();
      await page.getByLabel("Hints and analysis").uncheck();
      await page.getByLabel("XML port").check();
      await button(page, "Save").click();
      await page.getByText("Saved.", { exact: true }).waitFor();
      await assertAccessible(page);
      await assertFitsWidth(page);

      for (let count = 0; count < 48; count++) {
        await page.request.post("/api/v1/admin/club", { data: { chat: count % 2 === 1 } });
      }
      await link(page, "Log").click();
      await page.getByText("Hints and analysis: off · XML port: on").waitFor();
      await page.getByText(`Who may come in: Members only · Name of the club: ${NAME}`).waitFor();
      await assertFitsWidth(page);
      await button(page, "Older").click();
      await expectText(page.locator(".admin-list p"), "iara became admin with the set-up link");

      club.expectFailedRequests();
      await page.goto(setupLink);
      await page.getByText("This link has been used or replaced.").waitFor();
    });

    test("an outsider gets only the login page, and then the page asked for", async (club) => {
      const admin = await newAdmin(club);
      await admin.request("/admin/club", { access: "members" });
      const page = await club.visit("about:blank");
      const asked = new Set<string>();
      page.on("request", (request) => asked.add(request.url().split("/api/v1")[1] ?? "/me"));
      page.on("websocket", (socket) => asked.add(socket.url()));
      await page.goto("/players/iara");
      await link(page, "I have a login card").waitFor();
      assert.deepEqual(await page.getByRole("link").allTextContents(), [
        "Tabuleiro",
        "I have a login card",
      ]);
      assert.deepEqual([...asked].sort(), ["/club", "/me"]);
      await assertAccessible(page);

      await sendForm(page, "Log in");
      await heading(page, "iara").waitFor();
      await link(page, "Admin").waitFor();
      const made = await page.request.post("/api/v1/admin/classes?name=7A", { data: "Caio Reis" });
      const { cards } = await admin.request<{ cards: [{ code: string }] }>(
        `/admin/classes/${(await made.json()).class.id}/cards`,
        { only_missing: true },
      );
      // A socket that the logout ends may try once more before the page has its answer.
      club.expectFailedRequests();
      await button(page, "Account of iara").click();
      await button(page, "Log out").click();
      await link(page, "I have a login card").click();
      await page.getByLabel("Code on your card").fill(cards[0].code);
      await button(page, "Log in").click();
      await heading(page, "iara").waitFor();
    });

    test("a guest's open page follows the switches, and the closing of the club", async (club) => {
      club.expectFailedRequests();
      const admin = await newAdmin(club);
      const wide = { viewport: { width: 1280, height: 800 } };
      const page = await visitNewTable(club, { game: "lig4", seats: ["me", "open"] }, wide);
      await admin.join(tableId(page));
      await page.getByRole("textbox", { name: "Message" }).waitFor();
      await link(page, "Analysis").waitFor();
      assert.equal(await link(page, "Admin").count(), 0);
      await page.locator('.hint-button[aria-disabled="false"]').waitFor();
      await admin.request("/admin/club", { chat: false, assistance: false });
      await button(page, "Hint").click();
      await page.getByText("An admin has turned the chat off.").waitFor();
      assert.equal(await page.locator('.hint-button, [href="/analysis"], .chat-form').count(), 0);
      await admin.request("/admin/club", { chat: true });
      await page.getByRole("textbox", { name: "Message" }).waitFor();

      await page.goto("/admin/log");
      await heading(page, "For admins only").waitFor();
      await page.goto("/analysis");
      await page.getByText("An admin has turned hints and analysis off").waitFor();

      await link(page, "See the games").click();
      await page.getByRole("region", { name: "Your games" }).waitFor();
      await admin.request("/admin/club", { access: "members" });
      await link(page, "I have a login card").waitFor();
    });
  },
  { onTerminal: true },
);
