import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { browserSuite, PHONE } from "./support/club";
import { tabTo } from "./support/keyboard";
import {
  button,
  chooseGame,
  chooseMode,
  expectHeadline,
  expectMoves,
  expectText,
  inviteLink,
  playInTurns,
  startGame,
  target,
} from "./support/table-page";

const PHONE_GAMES = [
  { title: "Tic-tac-toe", actions: "0 3 1 4 2", ends: "Player 1 won!" },
  { title: "Lig4", actions: "4 5 4 5 4 5 4", ends: "Player 1 won!" },
  { title: "Reversi", actions: "d3 c3 b3 b2 f5 a3 a1 c1", ends: "Player 2 to play" },
];

function pageColour(page: Page): Promise<string> {
  return page.evaluate(() => getComputedStyle(document.body).backgroundColor);
}

browserSuite("every visitor", (test) => {
  test("a game can be set up and won with the keyboard alone", async (club) => {
    const page = await club.visit();
    await tabTo(button(page, "Play Tic-tac-toe"));
    await page.keyboard.press("Enter");
    await tabTo(page.locator('[data-mode="screen"]'));
    await page.keyboard.press("Enter");
    await tabTo(page.getByRole("grid"));

    const turns = [
      "Enter",
      "ArrowLeft Space",
      "ArrowUp Enter",
      "End Enter",
      "ArrowDown ArrowDown Enter",
    ];
    for (const [index, keys] of turns.entries()) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await expectMoves(page, index + 1);
    }
    await expectHeadline(page, "Player 1 won!");
    assert.equal(await page.locator('[role="grid"] [tabindex="0"]').count(), 1);
  });

  for (const { title, actions, ends } of PHONE_GAMES) {
    test(`${title} is played by touch at 360 x 640 and its board never shifts`, async (club) => {
      const page = await club.visit("/", { ...PHONE, reducedMotion: "no-preference" });
      await startGame(page, title, "screen");
      const board = page.locator(".grid-board");
      const box = await board.boundingBox();
      assert(box && box.width >= 320, `the board is too small: ${box?.width}`);

      for (const [index, action] of actions.split(" ").entries()) {
        await target(page, action).tap();
        await expectMoves(page, index + 1);
        assert.deepEqual(await board.boundingBox(), box);
      }
      await expectHeadline(page, ends);
      assert.deepEqual(await board.boundingBox(), box);
      await assertNoScrolling(page);
    });
  }

  test("the language follows the browser and can be switched for good", async (club) => {
    const page = await club.visit("/", { locale: "pt-PT" });
    await button(page, "Jogar Jogo da Velha").click();
    await chooseMode(page, "bots");
    await expectHeadline(page, "Sua vez");
    assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");

    await page.getByRole("combobox", { name: "Idioma" }).selectOption("English");
    await expectHeadline(page, "Your turn");
    await page.reload();
    await expectHeadline(page, "Your turn");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  });

  test("the theme follows the system and can be switched for good", async (club) => {
    const page = await club.visit("/", { colorScheme: "dark" });
    const dark = await pageColour(page);
    await button(page, "Switch to the light theme").click();
    await page.reload();
    await button(page, "Switch to the dark theme").waitFor();
    assert.notEqual(await pageColour(page), dark);
  });

  test("moves reach the live region", async (club) => {
    const page = await club.visit();
    await startGame(page, "Reversi", "screen");
    await playInTurns([page], "f5");
    const lines = page.getByRole("log").locator("p");
    await expectText(lines.last(), "Player 2 to play");
    assert.deepEqual(await lines.allTextContents(), [
      "Player 1 to play",
      "Black: f5. Flips 1 disc.",
      "Player 2 to play",
    ]);
  });

  for (const colorScheme of ["light", "dark"] as const) {
    test(`axe finds nothing serious in the ${colorScheme} theme`, async (club) => {
      const host = await club.visit("/", { colorScheme });
      await assertAccessible(host);
      await chooseGame(host, "Tic-tac-toe");
      await assertAccessible(host);
      await chooseMode(host, "online");
      const friend = await club.visit(await inviteLink(host), { ...PHONE, colorScheme });
      await assertAccessible(host);
      await button(friend, "Join the game").waitFor();
      await assertAccessible(friend);

      await button(friend, "Join the game").click();
      await playInTurns([host, friend], "0 3 1 4");
      await assertAccessible(friend);
      await playInTurns([host], "2");
      await expectHeadline(host, "You won!");
      await assertAccessible(host);
      await button(host, "Rules").click();
      await host.getByText("three marks in a row").waitFor();
      await assertAccessible(host);
    });
  }
});
