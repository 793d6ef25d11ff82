import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { browserSuite, type Club, PHONE } from "./support/club";
import { makeBot } from "./support/example-bot";
import { button, expectText } from "./support/table-page";

async function openMyBots(club: Club): Promise<Page> {
  const page = await club.visit("/healthz", PHONE);
  const data = { nickname: "iara", password: "correct horse" };
  assert((await page.request.post("/api/v1/players", { data })).ok());
  await page.goto("/players");
  await button(page, "Account of iara").click();
  await button(page, "My bots").click();
  return page;
}

async function createBot(page: Page, nickname: string): Promise<void> {
  await page.getByLabel("Nickname of a new bot").fill(nickname);
  await page.keyboard.press("Enter");
}

/** Reads the token on show, and goes back to the list. */
async function takeToken(page: Page): Promise<string> {
  const token = await page.getByLabel("Token of robo7").inputValue();
  await button(page, "Done").click();
  await page.getByRole("list", { name: "Your bots" }).waitFor();
  return token;
}

async function opens(club: Club, token: string): Promise<boolean> {
  const headers = { Authorization: `Bearer ${token}` };
  return (await fetch(`${club.server.url}/api/v1/me`, { headers })).ok;
}

browserSuite("bot accounts", (test) => {
  test("a player makes a bot, then renews, revokes and deletes it", async (club) => {
    club.expectFailedRequests();
    const page = await openMyBots(club);
    await createBot(page, "iara");
    await expectText(page.getByRole("alert"), "That nickname is taken. Choose another.");
    await createBot(page, "robo7");
    await button(page, "Copy the token").click();
    await button(page, "Copied").waitFor();
    await assertAccessible(page);
    const first = await takeToken(page);
    assert(await opens(club, first));
    assert(!(await page.content()).includes(first));
    await assertAccessible(page);

    await button(page, "New token: robo7").click();
    await button(page, "Make a new token").click();
    const second = await takeToken(page);
    assert.deepEqual([await opens(club, first), await opens(club, second)], [false, true]);

    await button(page, "Revoke: robo7").click();
    await assertAccessible(page);
    await button(page, "Revoke the token").click();
    await page.getByText("No token").waitFor();
    assert(!(await opens(club, second)));

    await button(page, "Delete: robo7").click();
    await button(page, "Delete for good").click();
    await button(page, "Create a bot").waitFor();
    assert.equal((await fetch(`${club.server.url}/api/v1/players/robo7`)).status, 404);
  });

  test("a bot is marked in the list and on its profile, and stays out of save.csv", async (club) => {
    await makeBot(club.server.url, "robo");
    const page = await club.visit("/players");
    await expectText(page.locator(".roster-player strong"), "roboOwner");
    await page.getByRole("radio", { name: "Bots" }).check();
    await page.getByRole("link", { name: /^robo .*BOT$/ }).click();
    await expectText(page.locator("h1"), "robo BOT");
    await page.getByText("A bot of roboOwner").waitFor();
    await assertAccessible(page);

    const roster = (verb: string) =>
      execFileSync(process.env.TABULEIRO ?? "", ["players", verb, "--data", club.server.data]);
    assert.match(roster("list").toString(), /robo \(a bot of roboOwner\)/);
    const rows = roster("export").toString().trim().split("\n");
    assert.deepEqual(
      rows.map((row) => row.split(",")[2]),
      ["Nickname", "roboOwner"],
    );
  });
});
