import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { study } from "../src/i18n/en/study";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { button, expectMoves, expectText, target } from "./support/table-page";

function heading(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { name }).waitFor();
}

/** The colour of each of `points`, which are fractions of the picture's width and height. */
function coloursOf(page: Page, png: Buffer, points: [number, number][]): Promise<string[]> {
  return page.evaluate(
    async ([base64, places]) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen?.drawImage(image, 0, 0);
      return places.map(([x, y]) =>
        String(pen?.getImageData(x * image.width, y * image.height, 1, 1).data),
      );
    },
    [png.toString("base64"), points] as const,
  );
}

browserSuite("from review to practice", (test) => {
  test("a game lost on a phone is retried with one tap, and played on", async (club) => {
    const page = await club.visit("/", PHONE);
    const rival = await ApiClient.guest(club.server.url);
    const { id } = await rival.createTable({ game: "velha", seats: ["me", "open"] });
    await page.request.post("/api/v1/guests", { data: {} });
    await page.request.post(`/api/v1/tables/${id}/join`, { data: {} });
    await page.goto(`/t/${id}`);
    for (const [index, action] of [..."03142"].entries()) {
      await (index % 2 ? target(page, action).tap() : rival.act(id, action));
      await expectMoves(page, index + 1);
    }

    await page.getByRole("link", { name: "Retry mistakes" }).tap();
    await page.getByText("In the game, O played left.").waitFor();
    assert.equal(await page.locator(".mark-score, .study-gauge").count(), 0);
    await assertNoScrolling(page);
    await assertAccessible(page);
    await target(page, "3").tap();
    await heading(page, "That was the move in the game");
    await button(page, "Try again").tap();
    await target(page, "4").tap();
    await heading(page, "Yes! That is the best move");

    await button(page, "Next mistake").tap();
    await page.waitForURL(/done=1&fixed=1/);
    await page.reload();
    await page.getByText("Mistake 2 of 2").waitFor();
    await target(page, "8").tap();
    await page.getByText("X answers with top right and wins.").waitFor();
    await button(page, "Show me").tap();
    await heading(page, "This was the best move");
    await page.getByText("The position was already lost").waitFor();
    await button(page, "Finish").tap();
    await heading(page, "You fixed 1 of 2");
    await assertNoScrolling(page);
    const puzzles = page.getByRole("main").getByRole("link", { name: "Puzzles" });
    assert.equal(await puzzles.getAttribute("href"), "/puzzles/velha");

    await page.getByRole("radio", { name: "X" }).tap();
    await heading(page, "No mistakes to retry");
    await page.waitForURL(/retry=1&side=0$/);
    await page.reload();
    await heading(page, "No mistakes to retry");
    await page.getByRole("radio", { name: "O" }).tap();
    await button(page, "Skip").click();
    await page.getByText("Mistake 2 of 2").waitFor();
    await button(page, "Skip").press("Enter");
    await button(page, "Play on from here").tap();
    await page.getByRole("dialog").getByText("Next to move: O").waitFor();
  });

  test("an address cannot claim more mistakes fixed than were made", async (club) => {
    const page = await club.visit(
      "/analysis#game=velha&log=0.3.1.4.2&retry=1&side=1&done=9&fixed=9",
    );
    await heading(page, "You fixed 2 of 2");
  });

  test("a cleared Reversi board asks for pieces, and is not called a draw", async (club) => {
    const page = await club.visit("/analysis#game=reversi", PHONE);
    await button(page, "Set up").tap();
    await page.getByText("Black to move").waitFor();
    await button(page, "Clear").tap();
    await expectText(page.locator('.study-task-note[aria-busy="false"]'), study.editor.help);
  });

  test("the editor names what is impossible, and opens what is not", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/analysis#game=lig4", PHONE);
    const choose = (group: string, name: string) =>
      page.getByRole("group", { name: group }).getByRole("radio", { name }).tap();
    await button(page, "Set up").tap();
    await target(page, "31").tap();
    await page.getByText("A piece is floating").waitFor();
    assert.ok(await button(page, "Analyse").isDisabled());
    await assertNoScrolling(page);
    await assertAccessible(page);
    await target(page, "38").tap();
    await page.getByText("Red starts, so it needs as many pieces as Yellow").waitFor();
    await choose("Place", "Erase");
    await target(page, "31").tap();
    await page.getByText("Yellow to move").waitFor();
    await choose("To move", "Red");
    await page.getByText("It is the other side's turn").waitFor();
    await choose("To move", "Yellow");

    await button(page, "Analyse").tap();
    await target(page, "4").and(page.locator('[aria-label^="column 4, row 2"]')).tap();
    await page.waitForURL(/start=-{38}X---\+O&log=4$/);
    await button(page, "Set up").tap();
    await button(page, "Clear").tap();
    await button(page, "Analyse").tap();
    await page.waitForURL(/#game=lig4$/);

    const anyone = new ApiClient(club.server.url);
    for (const wrong of [{ cells: [0] }, { cells: Array(9).fill(2) }, { mover: 2 }]) {
      const body = { game: "velha", cells: Array(9).fill(null), mover: 0, ...wrong };
      await assert.rejects(anyone.request("/analysis/arrange", body), /400 .* must /);
    }
  });

  test("nested variations survive a reload, and are promoted and deleted", async (club) => {
    const page = await club.visit("/analysis#game=lig4&log=4.4.4&variation=4.3.3&at=2");
    await target(page, "5").click();
    await page.waitForURL(/log=4.4.4&tree=1-3.3_2-5&variation=4.3.5$/);
    await page.reload();
    await page.locator(".study-variation .study-variation [aria-current=true]").waitFor();
    await assertAccessible(page);

    await page.keyboard.press("ArrowUp");
    await page.waitForURL(/variation=4.3.3$/);
    await button(page, "Promote").click();
    await page.waitForURL(/log=4.3.3&tree=2-5_1-4.4$/);
    await page.keyboard.press("ArrowLeft");
    await expectMoves(page, 2);
    await page.keyboard.press("Delete");
    await page.waitForURL(/log=4.4.4&at=1$/);
    await button(page, "Undo").click();
    await page.waitForURL(/log=4.3.3&tree=2-5_1-4.4&at=2$/);
  });

  test("a full tree says so, and loses nothing", async (club) => {
    const pairs = [..."123456"].flatMap((first) => [..."12345"].map((next) => `${first}.${next}`));
    const tree = pairs.map((pair) => `0-${pair}`).join("_");
    const page = await club.visit(`/analysis#game=lig4&log=7.7&tree=${tree}&at=1`);
    await target(page, "1").click();
    await page.getByText("The board holds up to 30 variations").waitFor();
    assert.equal(await page.locator(".study-variation").count(), 30);
  });

  test("the best line is played by a tap, and the position saved as a picture", async (club) => {
    const page = await club.visit("/analysis#game=lig4&log=4.4.5.5", PHONE);
    await page.getByRole("radio", { name: "Best line" }).tap();
    const moves = page.getByRole("region", { name: "Best line" }).getByRole("button");
    await moves.nth(2).waitFor();
    await assertNoScrolling(page);
    await moves.nth(2).tap();
    await page.getByText("Red wins").waitFor();

    await button(page, "Export").tap();
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download PNG" }).tap();
    const png = await readFile(await (await download).path());
    // Beside the emblems of the two lowest discs of the middle column, and on the frame.
    const colours = await coloursOf(page, png, [
      [0.5, 0.811],
      [0.53, 0.652],
      [0.05, 0.5],
    ]);
    assert.deepEqual(colours, ["226,85,58,255", "252,201,69,255", "42,92,179,255"]);
  });
});
