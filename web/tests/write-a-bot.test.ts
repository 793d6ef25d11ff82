import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Profile } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { EXAMPLES, ExampleBot } from "./support/example-bot";
import { button, expectMoves, target } from "./support/table-page";

const IARA = { nickname: "iara", password: "correct horse" };

async function createBot(page: Page): Promise<string> {
  await page.getByLabel("Nickname of a new bot").fill("robo");
  await button(page, "Create a bot").click();
  const command = await page.getByRole("textbox", { name: /the token of robo/ }).inputValue();
  return command.replace("export TABULEIRO_TOKEN=", "");
}

browserSuite("the page on writing a bot", (test) => {
  test("takes a visitor on a phone from no account to a game with their bot", async (club) => {
    const page = await club.visit("/write-a-bot", PHONE);
    await assertAccessible(page);
    await page.getByLabel("Nickname", { exact: true }).fill(IARA.nickname);
    await page.getByLabel("Password", { exact: true }).fill(IARA.password);
    await page.keyboard.press("Enter");
    const token = await createBot(page);
    await page.getByRole("button", { name: /^Copy.*token of robo/ }).click();
    await page.getByRole("button", { name: /^Copied/ }).waitFor();

    await button(page, "Set a table for us").click();
    await page.getByRole("button", { name: /^Copy.*has bot.py/ }).click();
    await page.getByRole("button", { name: /^Copy.*token of robo/ }).waitFor();
    const command = await page.getByRole("textbox", { name: /has bot.py/ }).inputValue();
    const bot = new ExampleBot(token, /^python3 bot.py "(.+)"$/.exec(command)?.[1] ?? "");
    try {
      await page.getByText("robo sat down").waitFor();
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await page.getByRole("link", { name: "Go to the table" }).click();
      await target(page, "4").click();
      await expectMoves(page, 2);
    } finally {
      bot.stop();
    }
  });

  test("in a members' club, hands out the files and forgets a token at log-out", async (club) => {
    club.expectFailedRequests();
    const iara = await ApiClient.session(club.server.url, "/players", IARA);
    await makeAdmin(club.server, IARA.nickname);
    await iara.request("/admin/club", { access: "members" });
    const page = await club.visit("/players");
    await page.getByLabel("Nickname", { exact: true }).fill(IARA.nickname);
    await page.getByLabel("Password", { exact: true }).fill(IARA.password);
    await page.keyboard.press("Enter");
    await button(page, "Account of iara").click();
    await button(page, "My bots").click();
    await page.getByRole("link", { name: "Write a bot" }).click();
    const token = await createBot(page);

    const step = page.getByRole("region", { name: "Make it think" });
    for (const game of ["Reversi", "Dino World", "Medium War"]) {
      await step.getByRole("radio", { name: game }).check();
      const [saved] = await Promise.all([
        page.waitForEvent("download"),
        step.getByRole("link").click(),
      ]);
      const name = saved.suggestedFilename();
      assert.deepEqual(readFileSync(await saved.path()), readFileSync(join(EXAMPLES, name)));
      const command = await step.getByRole("textbox", { name: /online/ }).inputValue();
      assert.equal(command, `python3 ${name} ${club.server.url}`);
    }

    const poll = new AbortController();
    const waiting = fetch(`${club.server.url}/api/v1/me/games?wait=55`, {
      headers: { Authorization: `Bearer ${token}` },
      signal: poll.signal,
    });
    await eventually("the bot", async () => (await iara.request<Profile>("/players/robo")).online);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await button(page, "Challenge robo").waitFor();
    poll.abort();
    await assert.rejects(waiting);

    await button(page, "Account of iara").click();
    await button(page, "Log out").click();
    await page.getByRole("textbox", { name: /the token of robo/ }).waitFor({ state: "detached" });
  });
});
