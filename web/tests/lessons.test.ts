import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { lessons as english } from "../src/i18n/en/lessons";
import { lessons as portuguese } from "../src/i18n/pt-BR/lessons";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { browserSuite, PHONE } from "./support/club";
import { button, target } from "./support/table-page";

const velha = english.words.velha?.steps ?? {};

function expectCoach(page: Page, text = "no such words"): Promise<void> {
  return page.locator(".lesson-coach").getByText(text).waitFor();
}

async function play(page: Page, actions: string): Promise<void> {
  for (const action of actions.split(" ")) await target(page, action).click();
}

browserSuite("lessons", (test) => {
  test("each language has just the words that the server can ask for", async (club) => {
    const get = async (path: string) => (await fetch(`${club.server.url}/api/v1${path}`)).json();
    const { lessons } = await get("/lessons");
    const needed: string[] = [];
    for (const { id, steps } of lessons) {
      for (const step of steps) {
        needed.push(...["ask", ...step.faults].map((key) => `${id} ${step.id} ${key}`));
      }
    }
    for (const { words } of [english, portuguese]) {
      const written = Object.entries(words).flatMap(([id, { steps }]) =>
        Object.entries(steps).flatMap(([step, { faults = {} }]) =>
          ["ask", ...Object.keys(faults)].map((key) => `${id} ${step} ${key}`),
        ),
      );
      assert.deepEqual(written.sort(), needed.sort());
    }
  });

  test("a newcomer on a phone misses, is shown, finishes and goes on to a bot", async (club) => {
    const page = await club.visit("/lessons", PHONE);
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.getByRole("link", { name: /^Start\W+Tic-tac-toe/ }).waitFor();
    await assertAccessible(page);
    await page.getByRole("link", { name: /^Start\W+Tic-tac-toe/ }).click();
    for (const actions of ["0", "8"]) {
      await play(page, actions);
      await button(page, "Next").press("Enter");
    }

    await expectCoach(page, velha.block?.ask);
    await play(page, "2");
    await expectCoach(page, velha.block?.faults?.lost);
    await page
      .getByRole("button", { name: /, O, .*winning/ })
      .first()
      .waitFor();
    assert.equal(await button(page, "Show me").count(), 0);
    await button(page, "Try again").press("Enter");
    await play(page, "3");
    await button(page, "Show me").waitFor();
    await assertAccessible(page);
    await assertNoScrolling(page);
    assert(!requests.some((url) => url.endsWith("/solution")));
    await button(page, "Show me").press("Enter");
    await expectCoach(page, english.shown);

    // Being shown is not doing it, so this is still the first step to do.
    await page.reload();
    await expectCoach(page, velha.block?.ask);
    for (const actions of ["7", "2", "3 6", "4"]) {
      await play(page, actions);
      await button(page, "Next").press("Enter");
    }
    await play(page, "5");
    await button(page, "Finish").press("Enter");
    await page.getByRole("link", { name: "Next lesson: Lig4" }).waitFor();
    await assertAccessible(page);
    await button(page, "Play an easy bot").press("Enter");
    await page.waitForURL(/\/t\//);
    await page.goto("/");
    await button(page, "Play Tic-tac-toe").click();
    assert.equal(await page.getByRole("slider", { name: /^Bot level/ }).inputValue(), "0");
    await page.goto("/lessons");
    await page.getByRole("link", { name: /^Do it again\W+Tic-tac-toe/ }).waitFor();
  });

  test("a move that does not reach the server can be made again", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/lessons/reversi");
    await page.route("**/tries", (route) => route.abort(), { times: 1 });
    await play(page, "d3");
    await page.locator(".lesson-coach").getByRole("alert").waitFor();
    await play(page, "f5");
    await button(page, "Step 1, done").waitFor();
  });
});
