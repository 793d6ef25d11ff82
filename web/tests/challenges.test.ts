import assert from "node:assert/strict";
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Table } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { assertFitsWidth, card } from "./support/club-pages";
import { eventually } from "./support/eventually";
import { button, tableId } from "./support/table-page";
import { coveredBy } from "./support/touch";

const PASSWORD = "correct horse";

/** A page, and a program that shares its session. */
async function visitAs(club: Club, nickname: string, options: BrowserContextOptions = {}) {
  const page = await club.visit("about:blank", options);
  const data = { nickname, password: PASSWORD };
  const { token } = await (await page.request.post("/api/v1/players", { data })).json();
  return { page, api: new ApiClient(club.server.url, token) };
}

function banner(page: Page, text: string) {
  return page.locator(".challenge-banner", { hasText: text });
}

/** A headless browser shows no notification and hides no tab, so both are stood in for. */
const HIDDEN_TAB_WITH_NOTIFICATIONS = `
  Object.defineProperty(document, "hidden", { value: true });
  window.notified = [];
  window.Notification = class {
    static permission = "default";
    static async requestPermission() { return this.permission = "granted"; }
    constructor(title) { notified.push(title); throw new TypeError("as on Android"); }
  };`;

browserSuite("challenges", (test) => {
  test("lead from the roster to a game, and from its end to a block", async (club) => {
    club.expectFailedRequests();
    const { page: ana, api: anaApi } = await visitAs(club, "ana");
    const { page: bia, api: biaApi } = await visitAs(club, "bia", PHONE);
    await Promise.all([ana.goto("/players"), bia.goto("/")]);
    await button(ana, "Challenge bia").click();
    await ana.getByLabel("Rated").check();
    await assertAccessible(ana);
    await button(ana, "Send the challenge").click();
    await banner(ana, "Waiting for bia").waitFor();
    await banner(bia, "ana challenges you").getByText("Rated").waitFor();
    await button(bia, "Accept").tap();
    for (const page of [ana, bia]) await page.locator('[data-status="playing"]').waitFor();
    assert.equal(tableId(ana), tableId(bia));

    const board = await bia.locator(".stage").boundingBox();
    await anaApi.request("/challenges", { to: "bia", game: "reversi" });
    await banner(bia, "ana challenges you").waitFor();
    assert.deepEqual(await coveredBy(bia, ".challenge-banner", ".table-screen > *"), []);
    assert.deepEqual(await bia.locator(".stage").boundingBox(), board);
    await assertNoScrolling(bia);
    await button(bia, "Decline").tap();
    await banner(ana, "bia declined").waitFor();

    await biaApi.request(`/tables/${tableId(bia)}/resign`, { seat: 1 });
    await button(ana, "Rematch").waitFor();
    // Whether it fits in the row depends on the fonts.
    if (!(await button(ana, "Challenge").isVisible())) await button(ana, "More").click();
    await button(ana, "Challenge").click();
    await button(ana, "Send the challenge").click();
    await banner(ana, "Waiting for bia").waitFor();
    await button(bia, "Details").tap();
    await button(bia, "Block").tap();
    await banner(ana, "bia declined").getByRole("button", { name: "Dismiss" }).click();

    await ana.goto("/players/bia");
    await card(ana, "Challenges").getByText("You 1 × 0 bia").waitFor();
    await ana.getByText("Online", { exact: true }).waitFor();
    await button(ana, "Challenge bia").click();
    await button(ana, "Send the challenge").click();
    await ana.getByText("This player is not taking challenges.").waitFor();

    await bia.goto("/players/bia");
    await button(bia, "Unblock ana").tap();
    await bia.getByText("Blocked players").waitFor({ state: "detached" });
    await assertFitsWidth(bia);
    await button(ana, "Send the challenge").click();
    await banner(bia, "ana challenges you").waitFor();
    await bia.getByLabel("Take challenges").tap();
    await banner(bia, "ana challenges you").waitFor({ state: "detached" });
  });

  test("turns and the end of a session reach a hidden tab on one socket", async (club) => {
    club.expectFailedRequests();
    const ana = await ApiClient.session(club.server.url, "/players", {
      nickname: "ana",
      password: PASSWORD,
    });
    const { page, api: bia } = await visitAs(club, "bia");
    const notified = (title: string) =>
      eventually(title, () => page.evaluate(`notified.includes("${title}")`));
    let sockets = 0;
    page.on("websocket", (socket) => {
      sockets += Number(socket.url().includes("challenges=true"));
    });
    await page.addInitScript(HIDDEN_TAB_WITH_NOTIFICATIONS);
    await page.goto("/players/bia");
    const notifyMe = page.getByLabel("Notify me of challenges and turns");
    await notifyMe.waitFor();
    assert.equal(await page.evaluate("Notification.permission"), "default");
    await notifyMe.click();

    const terms = { to: "bia", game: "lig4", starter: "challenger" };
    const { challenge } = await ana.request<{ challenge: { id: string } }>("/challenges", terms);
    await notified("ana challenges you");
    const { id } = await bia.request<Table>(`/challenges/${challenge.id}/accept`, {});
    await notified("Your game has started.");
    await ana.act(id, "4");
    await notified("Your move");
    assert.equal(sockets, 1);

    const atTable = await club.openTab(page.context(), `/t/${id}`);
    await atTable.locator('[data-status="playing"]').waitFor();
    await bia.request("/logout", {});
    for (const tab of [page, atTable])
      await tab.getByRole("heading", { name: "Your session has ended" }).waitFor();
  });
});
