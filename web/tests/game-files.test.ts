import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test as unit } from "node:test";
import type { Page } from "playwright-core";
import type { GameRecord } from "../src/api/types";
import { filesOf } from "../src/replay/game-files";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite } from "./support/club";
import { button } from "./support/table-page";

unit("a download is split so that each file can be uploaded", async () => {
  const records = ["a", "b", "c"].map((game) => ({ game }) as GameRecord);
  const texts = await Promise.all(filesOf(records, 30).map((file) => file.text()));
  assert.deepEqual(texts, ['{"game":"a"}\n{"game":"b"}\n', '{"game":"c"}\n']);
});

function upload(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: "games", mimeType: "", buffer: Buffer.from(content) };
  return page.locator('.record-upload > input[type="file"]').setInputFiles(file);
}

browserSuite("files of games", (test) => {
  test("a file of many games offers a choice, and a foreign one is named", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/lobby");
    await upload(page, "%PDF-1.7");
    await page.getByText("That is a PDF.").waitFor();

    const pgn = (black: string, moves: string) =>
      `[Event "Copa"]\n[Black "${black}"]\n[White "Bia"]\n[Result "33-31"]\n${moves}\n\n`;
    const last = pgn("João", "1. f5 f6 (1... d6) 2. e6");
    await upload(page, pgn("Ana", "1. f5 a1") + pgn("Ana", "1. f5 d6").repeat(120) + last);
    await page.getByText("Games: 122 of 122").waitFor();
    await page.getByRole("button", { name: /Has a mistake/ }).click();
    await page.getByText("“a1” is not legal there.").waitFor();
    await assertAccessible(page);
    await page.getByRole("searchbox").fill("joao");
    await page.getByRole("button", { name: /João × Bia\s*33–31/ }).click();
    await button(page, "Open it like that").click();
    await page.waitForURL(/analysis#game=reversi&log=f5.f6.e6/);
  });

  test("a guest downloads their own games of every kind, and opens one again", async (club) => {
    club.expectFailedRequests();
    const stranger = await ApiClient.guest(club.server.url);
    const theirs = await stranger.createTable({
      game: "velha",
      seats: ["me", "me"],
      spectators: false,
    });
    for (const cell of "03142") await stranger.act(theirs.id, cell);

    const page = await club.visit();
    await page.request.post("/api/v1/guests", { data: { name: "Ana" } });
    const games = ["velha", "lig4", "reversi", "dino", "war"];
    for (const game of games) {
      const seats = game === "dino" ? 4 : 2;
      const data = { game, seats: Array(seats).fill("me") };
      const made = await page.request.post("/api/v1/tables", { data });
      assert(made.ok(), await made.text());
      const { id } = await made.json();
      // Some games go on until every person has left.
      for (let seat = seats - 1; seat >= 0; seat--) {
        await page.request.post(`/api/v1/tables/${id}/resign`, { data: { seat } });
      }
    }
    await page.goto("/lobby");
    await button(page, "Log in").click();
    const download = page.waitForEvent("download");
    await button(page, "Download all my games").click();
    const file = await readFile(await (await download).path(), "utf8");
    const lines = file.trim().split("\n");
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).game),
      games,
    );

    const show = (...words: string[]) =>
      execFileSync(process.env.TABULEIRO ?? "", ["show", ...words], {
        input: file,
        encoding: "utf8",
        stdio: "pipe",
      });
    assert.match(show("velha", "--list"), /^5\twar\t.*\t1-0\t\d{4}-/m);
    assert.equal(JSON.parse(show("lig4", "--json")).game, "lig4");
    assert.match(show("dino", "--pick", "4"), /^Seat 3/m);

    await page.keyboard.press("Escape");
    await upload(page, Buffer.from(`\ufeff${file}`, "utf16le"));
    await page.getByRole("button", { name: /Dino World/ }).click();
    await page.waitForURL(/\/t\//);

    await page.goto("/lobby");
    await upload(page, `Look: https://example.org/t/${theirs.id}`);
    await page.locator(".record-upload .refusal").waitFor();
    assert.match(page.url(), /lobby$/);
  });
});
