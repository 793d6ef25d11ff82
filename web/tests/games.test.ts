import assert from "node:assert/strict";
import { ApiClient } from "./support/api-client";
import { browserSuite } from "./support/club";
import { eventually } from "./support/eventually";
import { activate, playByKeys, rematchByKeys } from "./support/keyboard";
import {
  button,
  chooseGame,
  chooseMode,
  expectHeadline,
  expectMoves,
  expectText,
  inviteLink,
  playInTurns,
  playToTheEnd,
  startGame,
  stopTimers,
  tableId,
  target,
  visitNewTable,
} from "./support/table-page";
import { TableTraffic } from "./support/table-traffic";

const FIRST_PLAYER_WINS = [
  { title: "Tic-tac-toe", actions: "0 3 1 4 2", winningCells: 3 },
  { title: "Lig4", actions: "4 5 4 5 4 5 4", winningCells: 4 },
  { title: "Reversi", actions: "e6 f4 e3 f6 g5 d6 e7 f5 c5", winningCells: 0 },
];

browserSuite("whole games", (test) => {
  for (const { title, actions, winningCells } of FIRST_PLAYER_WINS) {
    test(`two browsers play ${title} to a rematch by keyboard alone`, async (club) => {
      const host = await club.visit();
      await activate(button(host, `Play ${title}`));
      await activate(host.locator('[data-mode="online"]'));
      const friend = await club.visit(await inviteLink(host));
      await activate(button(friend, "Join the game"));
      await friend.locator('[data-status="playing"]').waitFor();
      for (const [index, action] of actions.split(" ").entries()) {
        await playByKeys(index % 2 === 0 ? host : friend, action);
      }

      await expectHeadline(host, "You won!");
      await expectHeadline(friend, "Player 1 won!");
      assert.equal(await friend.locator(".moves li").count(), actions.split(" ").length);
      assert.equal(await friend.getByLabel("winning line").count(), winningCells);

      await rematchByKeys([friend, host]);
      await expectHeadline(friend, "Your turn");
      await expectHeadline(host, "Player 1 to play");
    });

    test(`a visitor finishes ${title} against a bot`, async (club) => {
      const page = await club.visit();
      await chooseGame(page, title);
      await page.getByLabel("Bot level").fill("1");
      await chooseMode(page, "bots");
      await playToTheEnd(page);

      const table = await new ApiClient(club.server.url).table(tableId(page));
      const results = ["You won!", "Bot level 1 won!", "It’s a draw"];
      assert.equal(table.ending, "rules");
      await expectHeadline(page, results[table.outcome?.winners[0] ?? 2] ?? "");
      await expectMoves(page, table.log.length);
    });
  }

  test("two people at one screen draw, then swap sides to play again", async (club) => {
    const page = await club.visit();
    await chooseGame(page, "Tic-tac-toe");
    await page.getByLabel("Your name").fill("Ana");
    await page.getByText("Names for the same screen").click();
    await page.getByLabel("Player 2").fill("Bia");
    await chooseMode(page, "screen");
    await expectHeadline(page, "Ana to play");
    await playInTurns([page], "0 1 2 4 3 5 7 6 8");
    await expectHeadline(page, "It’s a draw");

    await button(page, "Rematch").click();
    await expectHeadline(page, "Bia to play");
    await expectMoves(page, 0);
  });

  test("Reversi counts the discs and says when a side must pass", async (club) => {
    const page = await club.visit();
    await startGame(page, "Reversi", "screen");
    await playInTurns([page], "d3");
    await expectMoves(page, 1);
    assert.deepEqual(await page.locator(".player-score").allTextContents(), ["4", "1"]);

    await playInTurns([page], "c3 b3 b2 f5 a3 a1 c1");
    await expectText(page.locator(".status-notice"), "Black has no legal move and passes.");
    await expectHeadline(page, "Player 2 to play");
  });

  test("a pass is listed and replayed, and hides no offer", async (club) => {
    const page = await visitNewTable(club, { game: "reversi", seats: ["me", "open"] });
    const [id, rival] = [tableId(page), await ApiClient.guest(club.server.url)];
    await rival.join(id);
    for (const [turn, action] of "d3 c3 b3 b2 f5 a3 a1 c1".split(" ").entries()) {
      if (turn % 2 === 0) await playInTurns([page], action);
      else await expectMoves(page, turn).then(() => rival.act(id, action));
    }
    const [notice, passed] = [
      page.locator(".status-notice"),
      "Black has no legal move and passes.",
    ];
    await expectText(notice, passed);
    await button(page, "Draw").click();
    await expectText(notice, `${passed} You offered a draw.`);

    await rival.act(id, "e3");
    await rival.request(`/tables/${id}/resign`, { seat: 1 });
    await expectHeadline(page, "You won!");
    const listed = await page.locator(".moves li").allTextContents();
    assert.deepEqual(listed.slice(7), ["White: c1", "Black: passes", "White: e3"]);
    await button(page, "White: c1").click();
    await expectText(notice, passed);
    await page.keyboard.press("ArrowRight");
    await expectText(page.locator(".moves button:focus"), "White: e3");
  });

  test("English readers are told what Lig4 is, at home and when invited", async (club) => {
    const page = await club.visit();
    await page.locator(".game-card", { hasText: "Lig4" }).getByText("Four in a row").waitFor();
    await startGame(page, "Lig4", "online");
    await (await club.visit(await inviteLink(page))).getByText("Four in a row").waitFor();
  });

  test("a bot can start, and the choice of level and starter is remembered", async (club) => {
    const page = await club.visit();
    await chooseGame(page, "Lig4");
    await page.getByLabel("Bot level").fill("2");
    await page.getByLabel("Rival").check();
    await page.reload();
    await startGame(page, "Lig4", "bots");

    await expectMoves(page, 1);
    await expectHeadline(page, "Your turn");
    assert.deepEqual(await page.locator(".player strong").allTextContents(), [
      "Bot level 2",
      "You",
    ]);
  });

  test("a click made before the bot's reply is shown is not lost", async (club) => {
    const page = await club.visit();
    await startGame(page, "Lig4", "bots");
    const box = await target(page, "1").boundingBox();
    assert(box);
    await page.clock.install();
    await page.reload();
    await target(page, "4").waitFor();
    await stopTimers(page);

    await target(page, "4").click();
    await eventually("the bot's reply", () => TableTraffic.of(page).table?.log.length === 2);
    await expectMoves(page, 1);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await page.clock.resume();

    await expectMoves(page, 4);
    const { log } = await new ApiClient(club.server.url).table(tableId(page));
    assert.equal(log[2], "1");
  });
});
