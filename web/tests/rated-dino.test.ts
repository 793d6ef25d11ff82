import assert from "node:assert/strict";
import type { Table } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { button, chooseGame, inviteLink, tableId } from "./support/table-page";

const PASSWORD = "correct horse";

function signUp(club: Club, nickname: string): Promise<ApiClient> {
  return ApiClient.session(club.server.url, "/players", { nickname, password: PASSWORD });
}

browserSuite("rated Dino World", (test) => {
  test("four players who leave after a move have all lost, and are told so", async (club) => {
    const page = await club.visit("about:blank", PHONE);
    const form = { nickname: "ana", password: PASSWORD };
    await signUp(club, form.nickname);
    await page.request.post("/api/v1/login", { data: form });
    await page.goto("/");
    await chooseGame(page, "Dino World");
    assert.equal(await page.getByLabel("Rated").count(), 0);
    for (const side of ["Brown", "Yellow", "Green"]) {
      await page.getByLabel(`Who plays the ${side} dino`).selectOption("open");
    }
    await page.getByLabel("Rated").check();
    await button(page, "Start the race").click();
    const link = await inviteLink(page);
    const id = tableId(page);

    const players = [await ApiClient.session(club.server.url, "/login", form)];
    for (const nickname of ["bia", "caio", "MariaEduardaSantos"]) {
      const friend = await signUp(club, nickname);
      await friend.accept(link);
      players.push(friend);
    }
    for (const player of players) await player.act(id, "wait");
    for (const [seat, player] of players.entries()) {
      await player.request<Table>(`/tables/${id}/resign`, { seat });
    }

    await page.waitForFunction(() => {
      document.querySelector(".dino-board")?.dispatchEvent(new PointerEvent("pointerdown"));
      return document.querySelector(".rating-changes b") !== null;
    });
    const figures = await page.locator(".rating-changes b").allTextContents();
    assert.equal(figures.length, 4);
    for (const figure of figures) assert.match(figure, /^14\d\d \(-\d\d\)$/);
    await assertNoScrolling(page);
    await assertAccessible(page);

    await page.goto("/players/ana");
    await page.getByRole("img", { name: /From 1500 to 14\d\d in 1 rated game/ }).waitFor();
  });
});
