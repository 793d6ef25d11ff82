// The home page's layout, and the climb up the bots that its set-up dialogs show.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { OwnClimb, Table } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { button, chooseGame, expectText, visitNewTable } from "./support/table-page";

const DESKTOP = { width: 1280, height: 800 };
const ANA = { nickname: "ana", password: "a long password", name: "Ana" };

/** Plays the moves that `best` gives until a game of Velha against level 0 is won. */
async function beatLevelZero(ana: ApiClient, best: (table: Table) => Promise<string>) {
  for (;;) {
    let table = await ana.createTable({ game: "velha", seats: ["me", "bot:0"] });
    while (table.status !== "over") {
      const { id } = await ana.act(table.id, await best(table));
      await eventually("the bot's move", async () => {
        table = await ana.table(id);
        return !table.to_act.includes(1);
      });
    }
    if (table.outcome?.winners.includes(0)) return;
  }
}

async function lowestEdge(page: Page, selector: string): Promise<number> {
  const edges = await page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
  return Math.max(...edges);
}

browserSuite("the home page", (test) => {
  test("shows every game, the day's puzzle and the lessons without scrolling", async (club) => {
    for (const locale of ["en-US", "pt-BR"]) {
      const table = { game: "lig4", seats: ["me" as const, "bot:1" as const] };
      const page = await visitNewTable(club, table, { viewport: DESKTOP, locale });
      await page.goto("/");
      await page.locator(".my-games-strip").waitFor();
      await page.locator('.study-card[href="/puzzles/daily"] svg').waitFor();
      assert.equal(await page.locator(".game-card, .study-card").count(), 8);
      assert((await lowestEdge(page, ".game-card, .study-card")) <= DESKTOP.height);
    }
  });

  test("opens a game's rules from its card", async (club) => {
    const page = await club.visit("/", PHONE);
    await page.getByRole("link", { name: "Rules: Lig4" }).tap();
    await page.waitForURL("/rules/lig4");
  });

  test("a win with no hint shows in the set-up dialog and the profile", async (club) => {
    const ana = await ApiClient.session(club.server.url, "/players", ANA);
    const rung = async () => (await ana.request<OwnClimb>("/me/climb")).climb.velha;

    await beatLevelZero(ana, async ({ id }) => {
      return (await ana.request<{ action: string }>(`/tables/${id}/hint`, { seat: 0 })).action;
    });
    assert.deepEqual(await rung(), { beaten: null, next: 1 });

    await beatLevelZero(ana, async ({ log }) => {
      const line = { game: "velha", log };
      const { scores } = await ana.request<{ scores: { action: string }[] }>(
        "/analysis/scores",
        line,
      );
      return scores[0]?.action ?? assert.fail();
    });
    assert.deepEqual(await rung(), { beaten: 0, next: 1 });

    const page = await club.visit("about:blank", PHONE);
    await page.request.post("/api/v1/login", { data: ANA });
    await page.goto("/");
    await chooseGame(page, "Tic-tac-toe");
    await expectText(page.locator(".rung-line p"), "Beat level 0 without help");
    await button(page, "Try level 1").tap();
    assert.equal(await page.getByRole("slider").inputValue(), "1");

    await page.goto("/players/ana");
    const tile = page.locator('[data-game="velha"]');
    await tile.getByText("Beat level 0 without help").waitFor();
    await tile.getByRole("button", { name: "Try level 1" }).tap();
    await page.getByRole("dialog", { name: "Tic-tac-toe" }).waitFor();
  });
});
