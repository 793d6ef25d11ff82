import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test as unit } from "node:test";
import { setImmediate as drain } from "node:timers/promises";
import type { Page } from "playwright-core";
import { Refusal } from "../src/api/http";
import type { Table } from "../src/api/types";
import { Replay } from "../src/replay/replay";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite } from "./support/club";
import { button, expectHeadline, expectMoves, expectText, tableId } from "./support/table-page";

function slowReplay() {
  const asked: { moves: number; answer(): void; fail(error: Refusal): void }[] = [];
  const refusals: string[] = [];
  const replay = new Replay({
    holdOf: () => 0,
    load: (moves) =>
      new Promise((resolve, fail) => {
        asked.push({ moves, answer: () => resolve({ log: Array(moves) } as Table), fail });
      }),
    onRefusal: ({ code }) => refusals.push(code),
  });
  return { replay, asked, refusals };
}

unit("a fast scrub loads only where it began and where it ended", async () => {
  const { replay, asked } = slowReplay();
  for (const moves of [9, 8, 7, 6]) replay.goTo(moves);
  for (const index of [0, 1]) {
    asked[index]?.answer();
    await drain();
  }
  assert.deepEqual(
    asked.map(({ moves }) => moves),
    [9, 6],
  );
  assert.equal(replay.playback.frame.value?.table.log.length, 6);
});

unit("a step that fails to load is reported, and the replay stays where it was", async () => {
  const { replay, asked, refusals } = slowReplay();
  replay.play(5);
  asked[0]?.fail(new Refusal("offline"));
  await drain();
  assert.deepEqual(refusals, ["offline"]);
  assert.deepEqual([replay.position.value, replay.isPlaying.value], [null, false]);
});

function upload(page: Page, text: string): Promise<void> {
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator('.record-upload > input[type="file"]').setInputFiles(file);
}

browserSuite("a finished game", (test) => {
  test("its link steps, scrubs and plays, and its record goes out and comes back", async (club) => {
    club.expectFailedRequests();
    const ana = await ApiClient.guest(club.server.url);
    const { id } = await ana.createTable({
      game: "reversi",
      seats: ["me", "me"],
      names: ["Ana", "Bia"],
    });
    for (const action of "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ")) await ana.act(id, action);
    const page = await club.visit(`/t/${id}`);
    const expectShown = async (moves: number, discs: string[]) => {
      await expectMoves(page, moves);
      assert.deepEqual(await page.locator(".player-score").allTextContents(), discs);
    };

    await expectShown(9, ["13", "0"]);
    await page.keyboard.press("Home");
    await expectShown(0, ["2", "2"]);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await expectShown(1, ["4", "1"]);
    await page.getByRole("button", { name: /White:\s*f4/ }).click();
    await expectShown(2, ["3", "3"]);
    await page.getByRole("slider").fill("7");
    await expectText(page.locator('.moves [aria-current="true"]'), "Black: e7");
    await assertAccessible(page);
    await button(page, "Play the moves").click();
    await expectShown(9, ["13", "0"]);
    await button(page, "Play the moves").waitFor();

    await button(page, "More").click();
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download the record" }).click();
    const record = await readFile(await (await download).path(), "utf8");
    await page.goto("/lobby");
    await upload(page, record.replace('"f4"', '"a1"'));
    await page.getByText("not one of a legal, finished game").waitFor();
    await upload(page, record);
    await expectHeadline(page, "Ana won!");
    await expectShown(9, ["13", "0"]);
    assert.notEqual(tableId(page), id);
  });
});
