// The daily challenges, played to their ends on a phone.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { DailyChallenge } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { proofOf } from "./support/daily";
import { type Press, playDino } from "./support/stage-steps";
import { button } from "./support/table-page";
import { unhurriedTapsOn } from "./support/touch";

const ANA = { nickname: "ana", password: "correct horse" };
/** In the order of the shop. */
const LETTERS = "KAOWHMGS";

async function enlist(page: Page, piece: string, tap: Press): Promise<void> {
  await tap(page.locator(".war-muster-shop button").nth(LETTERS.indexOf(piece.charAt(0))));
  if (piece.includes("*")) await tap(button(page, "Star"));
  await tap(page.locator(`[data-cell="${piece.at(-2)},${piece.at(-1)}"]`));
}

async function fight(page: Page, tap: Press, headline: string): Promise<void> {
  await tap(button(page, "Fight!"));
  await tap(button(page, "Skip the battle"));
  await page.getByRole("dialog", { name: headline }).waitFor();
}

browserSuite("the daily challenges", (test) => {
  test("a guest loses to the army, matches the par and signs up for the table", async (club) => {
    const page = await club.visit("/", PHONE);
    const tap = await unhurriedTapsOn(page);
    await tap(page.getByRole("link", { name: "Daily challenges" }));
    await tap(page.getByRole("link", { name: "Play: Army of the day" }));
    await tap(page.locator('[data-side="1"][data-kind]:not(:has([data-star]))').first());
    await page.locator('.war-card[data-side="1"]').waitFor();
    assert.equal(await page.locator(".war-card-star").count(), 0, "a star for the rival");
    await enlist(page, "M00", tap);
    await assertNoScrolling(page);
    await assertAccessible(page);
    await fight(page, tap, "Not this time");
    await tap(button(page, "Change my army"));
    await tap(button(page, "Report"));
    await page.getByRole("row", { name: "Healer fell" }).first().waitFor();
    await tap(button(page, "Close"));
    await tap(page.locator('[data-cell="0,0"]'));
    await tap(button(page, "Remove"));

    for (const piece of proofOf(club.server, "war")) await enlist(page, piece, tap);
    await page.reload();
    await fight(page, tap, "Victory!");
    await page.getByText("You matched the robot!").waitFor();
    await page.getByText("you take place 1").waitFor();

    const stranger = new ApiClient(club.server.url);
    const table = () => stranger.request<DailyChallenge>("/daily/war");
    assert.deepEqual((await table()).leaders, []);
    await page.request.post("/api/v1/players", { data: ANA });
    const { leaders, par } = await table();
    assert.deepEqual(leaders, [{ place: 1, nickname: "ana", score: par, stars: 3, listed: true }]);
    await page.goto("/daily");
    await page.locator('.daily-leaders [aria-current="true"]').getByText("ana").waitFor();
    await assertAccessible(page);

    await page.request.post("/api/v1/me/delete", { data: { password: ANA.password } });
    assert.deepEqual((await table()).leaders, []);
  });

  test("a run on the island outlasts a reload and the turn of the day", async (club) => {
    const page = await club.visit("/daily/dino", PHONE);
    const tap = await unhurriedTapsOn(page);
    const route = proofOf(club.server, "dino");
    await playDino(page, route.slice(0, 2), tap);
    await assertNoScrolling(page);

    // The middle of the route is entered as a reload would find it, which is quicker than tapping.
    await page.evaluate(
      (actions) => {
        const [[path, kept]] = JSON.parse(localStorage.getItem("tabuleiro.daily") ?? "");
        localStorage.setItem("tabuleiro.daily", JSON.stringify([[path, [...kept, ...actions]]]));
      },
      route.slice(2, -1),
    );
    await page.reload();
    await button(page, "Start over").waitFor();

    await page.route("/api/v1/daily/dino", async (look) => {
      const today: DailyChallenge = await (await look.fetch()).json();
      await look.fulfill({ json: { ...today, day: today.day + 1, own: null } });
    });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByText("This one is yesterday’s now.").waitFor();
    await playDino(page, route.slice(-1), tap);
    const result = page.getByRole("dialog", { name: "The egg is home!" });
    await result.getByRole("img", { name: "3 stars" }).waitFor();
    await result.getByText("It counts for yesterday.").waitFor();
    await tap(result.getByRole("button", { name: "Today’s" }));
    await page.locator(".daily-bar").getByText("Bring the egg home").waitFor();
    await page.unrouteAll({ behavior: "wait" });
  });
});
