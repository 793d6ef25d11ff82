import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import {
  button,
  expectAnnounced,
  expectHeadline,
  expectMoves,
  expectText,
  playInTurns,
  tableId,
  visitNewTable,
} from "./support/table-page";

browserSuite("offers", (test) => {
  test("two players undo, agree a draw and play again, and a spectator follows", async (club) => {
    const ana = await visitNewTable(club, { game: "lig4", seats: ["me", "open"] }, PHONE);
    const first = tableId(ana);
    const friend = await club.visit(ana.url());
    await button(friend, "Join the game").click();
    await playInTurns([ana, friend], "4 3");
    const watcher = await club.visit(ana.url());
    await expectMoves(watcher, 2);
    const board = await ana.locator(".grid-board").boundingBox();

    await button(friend, "Undo").click();
    await expectAnnounced(ana, "Player 2 asks to undo a move.");
    await assertAccessible(ana);
    assert.deepEqual(await ana.locator(".grid-board").boundingBox(), board);
    await button(ana, "Accept").click();
    await expectAnnounced(watcher, "A move was taken back.");
    await expectMoves(friend, 1);
    await playInTurns([friend], "5");
    await expectMoves(ana, 2);

    await button(ana, "Draw").click();
    await expectAnnounced(watcher, "Ana offers a draw.");
    await button(friend, "Decline").click();
    await expectAnnounced(ana, "Player 2 declined the draw.");
    await button(ana, "Draw").click();
    await button(ana, "Withdraw").click();
    await expectAnnounced(friend, "Ana withdrew the offer.");
    await button(friend, "Draw").click();
    await button(ana, "Accept").click();
    await expectHeadline(watcher, "It’s a draw");
    await expectText(ana.locator(".status-notice"), "By agreement.");
    assert.deepEqual(await ana.locator(".grid-board").boundingBox(), board);
    await assertNoScrolling(ana);

    // The two offers cross: neither page has heard of the other's.
    await button(friend, "Rematch").waitFor();
    await club.server.whileFrozen(async () => {
      for (const page of [ana, friend]) await button(page, "Rematch").click();
    });
    await expectHeadline(friend, "Your turn");
    await expectHeadline(ana, "Player 1 to play");
    assert.equal(tableId(friend), tableId(ana));
    assert.notEqual(tableId(ana), first);
    // The table is unlisted, so its rematch is for its players alone.
    assert.equal((await new ApiClient(club.server.url).table(first)).rematch, null);
    assert.equal(tableId(watcher), first);

    await ana.goBack();
    await ana.getByRole("link", { name: "Next game" }).waitFor();
    assert.equal(tableId(ana), first);
  });

  test("a shared screen undoes one move, and asks before a draw", async (club) => {
    const page = await visitNewTable(club, { game: "velha", seats: ["me", "me"] });
    await playInTurns([page], "4 0 8");
    await expectMoves(page, 3);
    await button(page, "Undo").click();
    await expectMoves(page, 2);
    await button(page, "Draw").click();
    await assertAccessible(page);
    await button(page, "End in a draw").click();
    await expectHeadline(page, "It’s a draw");
  });
});
