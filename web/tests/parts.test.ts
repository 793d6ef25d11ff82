// Pages and games are downloaded when they are needed, which the network or an upgrade may upset.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { browserSuite } from "./support/club";
import {
  button,
  chooseGame,
  chooseMode,
  expectMoves,
  playInTurns,
  visitNewTable,
} from "./support/table-page";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** The parts whose stylesheets the page has, in the order of the cascade. */
function sheetsOf(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.styleSheets].map(({ href }) => `${href}`.replace(/.*\/(.+)-.*/, "$1")),
  );
}

browserSuite("the client's parts", (test) => {
  test("a game that cannot be downloaded says so, and opens when tried again", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit();
    await page.route("**/assets/shared-*", (route) => route.abort());
    await chooseGame(page, "Medium War");
    await page.getByRole("dialog").getByText("could not be downloaded").waitFor();
    await assertAccessible(page);

    await page.unrouteAll();
    await button(page, "Try again").click();
    await chooseMode(page, "screen");
    assert.deepEqual(await sheetsOf(page), ["index", "shared", "war", "TablePage"]);
    // A link to the table brings the same sheets in another order.
    await page.reload();
    await page.locator(".table-screen").waitFor();
    assert.deepEqual(await sheetsOf(page), ["index", "shared", "war", "TablePage"]);
  });

  test("a page whose files are gone reloads once, but never over a game", async (club) => {
    club.expectFailedRequests();
    const page = await visitNewTable(club, { game: "velha", seats: ["me", "me"] });
    let reloads = 0;
    page.on("request", (request) => request.isNavigationRequest() && reloads++);
    await page.route(/assets\/(AccountDialog|PlayersPage)-/, (route) =>
      route.fulfill({ status: 404 }),
    );

    await button(page, "Log in").click();
    await page.getByRole("dialog").getByText("has been updated").waitFor();
    await button(page, "Close").click();
    await playInTurns([page], "4");
    await expectMoves(page, 1);
    assert.equal(reloads, 0);

    await Promise.all([page.waitForEvent("load"), link(page, "Players").click()]);
    await page.getByRole("alert").getByText("has been updated").waitFor();
    await assertAccessible(page);
    assert.equal(reloads, 1);

    await page.unrouteAll();
    await button(page, "Reload").click();
    await page.getByRole("heading", { name: "Players" }).waitFor();
    await page.goBack();
    await expectMoves(page, 1);
  });
});
