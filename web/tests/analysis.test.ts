import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import {
  button,
  expectMoves,
  expectText,
  playInTurns,
  startGame,
  tableId,
  target,
} from "./support/table-page";

function cell(page: Page, label: RegExp) {
  return page.getByRole("grid").getByRole("button", { name: label });
}

async function paste(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

/** A rated game of Velha between two new players, after `cells`. */
async function ratedGame(url: string, cells: string) {
  const signUp = (nickname: string) =>
    ApiClient.session(url, "/players", { name: "Ana", nickname, password: "correct horse" });
  const [ana, bia] = [await signUp("ana"), await signUp("bia")];
  const { id } = await ana.createTable({ game: "velha", seats: ["me", "open"], rated: true });
  await bia.join(id);
  for (const [index, action] of [...cells].entries()) await (index % 2 ? bia : ana).act(id, action);
  return { id, resign: () => ana.request(`/tables/${id}/resign`, { seat: 0 }) };
}

browserSuite("hints, analysis and reviews", (test) => {
  test("a hint marks the best move, and the review finds the move that lost", async (club) => {
    const page = await club.visit();
    await startGame(page, "Tic-tac-toe", "screen");
    await playInTurns([page], "0 3 1 4");
    await expectMoves(page, 4);
    await button(page, "Hint").click();
    await cell(page, /^top right.*suggested move/).click();
    await expectMoves(page, 5);
    const record = await page.request.get(`/api/v1/tables/${tableId(page)}/record`);

    await page.getByRole("link", { name: "Review" }).click();
    const lesson = page.locator(".study-lesson");
    await expectText(lesson, "The move that lost it O: 2. left??Better was centre draws");
    await assertAccessible(page);
    await button(page, "centre").click();
    await page.getByRole("list", { name: "Variation" }).getByText("centre").waitFor();
    await page.getByRole("slider", { name: "Evaluation graph" }).press("End");
    await page.getByText("X wins").waitFor();

    await page.goto("/analysis#game=lig4");
    await page.locator('[data-game="lig4"]').waitFor();
    await button(page, "Paste").click();
    await paste(page, await record.text());
    await page.locator('[data-game="velha"][data-moves="5"]').waitFor();
  });

  test("a rated game gets no hint and no analysis while it runs", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit();
    const account = { name: "Ana", nickname: "ana", password: "correct horse" };
    await page.request.post("/api/v1/players", { data: account });
    const wanted = { game: "lig4", seats: ["me", "open"], rated: true };
    const { id } = await (await page.request.post("/api/v1/tables", { data: wanted })).json();
    const rival = (await club.visit()).request;
    await rival.post("/api/v1/players", { data: { ...account, nickname: "bia" } });
    await rival.post(`/api/v1/tables/${id}/join`, { data: {} });

    await page.goto(`/t/${id}`);
    await target(page, "4").waitFor();
    assert.equal(await button(page, "Hint").count(), 0);
    const hint = await page.request.post(`/api/v1/tables/${id}/hint`, { data: { seat: 0 } });
    assert.deepEqual([hint.status(), (await hint.json()).error.code], [403, "no_assistance"]);
    await page.goto(`/analysis#table=${id}`);
    await page.getByText("Hints and analysis are off").waitFor();
  });

  test("no route helps with a rated game's position, even after a restart", async (club) => {
    club.expectFailedRequests();
    const { resign } = await ratedGame(club.server.url, "0412");
    await club.server.restart();
    const anyone = new ApiClient(club.server.url);
    const mirrored = { game: "velha", log: [..."2410"], text: "2410" };
    const routes = ["read", "line", "export", "scores", "review"];
    for (const route of routes) {
      await assert.rejects(anyone.request(`/analysis/${route}`, mirrored), /403 .*no_assistance/);
    }

    const finished = "/analysis#game=velha&log=0.4.1.2.6.3.5.7.8&at=4&review=1";
    const desktop = await club.visit(finished);
    await desktop.getByText("a rated or tournament game is at or near this position").waitFor();
    await desktop.getByText("Some positions stay unscored").waitFor();
    await assertAccessible(desktop);
    const phone = await club.visit(finished, { ...PHONE, locale: "pt-BR" });
    await phone.getByText("Sem dicas nem análise aqui").waitFor();
    await phone.getByText("Algumas posições ficam sem avaliação").waitFor();
    await target(phone, "6").tap();
    await expectMoves(phone, 5);

    await resign();
    for (const route of routes) await anyone.request(`/analysis/${route}`, mirrored);
  });

  test("the review knows who resigned, at a table and in its record", async (club) => {
    // O's first move loses by force, but it is X who gives up.
    const { id, resign } = await ratedGame(club.server.url, "031");
    await resign();
    const page = await club.visit(`/analysis#table=${id}&review=1`);
    const conclusion = page.locator(".study-conclusion");
    await expectText(conclusion, "A resignation decided this game, not a single move.");

    const record = await page.request.get(`/api/v1/tables/${id}/record`);
    await button(page, "Paste").click();
    await paste(page, await record.text());
    await page.waitForURL(/log=0.3.1&ending=resignation&winners=1/);
    await page.reload();
    await button(page, "Review").click();
    await expectText(conclusion, "A resignation decided this game, not a single move.");

    await page.goto("/analysis#game=velha&log=0.3.1&review=1");
    await conclusion.getByText("The turning point so far").waitFor();

    const anyone = new ApiClient(club.server.url);
    for (const [cells, end, complaint] of [
      ["031", { ending: "boredom", outcome: { winners: [0] } }, /ending.* must be/],
      ["031", { ending: "timeout" }, /lacks .*outcome/],
      ["031", { ending: "timeout", outcome: { winners: [9] } }, /winners.* must be/],
      ["031", { ending: "rules", outcome: { winners: [0] } }, /contradict/],
      ["03142", { ending: "rules", outcome: { winners: [1] } }, /contradict/],
    ] as const) {
      const line = { game: "velha", log: [...cells], ...end };
      await assert.rejects(anyone.request("/analysis/review", line), complaint);
    }
  });

  test("the board scores every move, by keyboard alone, and survives a reload", async (club) => {
    const page = await club.visit("/analysis#game=lig4&log=1.2.1.2.1.2");
    await cell(page, /^column 1, row 4.*wins at once, exact, best move/).waitFor();
    await cell(page, /^column 7, row 1.*loses in 1 move, exact/).waitFor();
    assert.equal(await page.locator(".mark-score").count(), 7);
    await page.keyboard.press("ArrowLeft");
    await expectMoves(page, 5);

    await page.keyboard.press("Tab");
    await cell(page, /^column 2, row 1/).focus();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await page.waitForURL(/log=1.2.1.2.1.2&variation=1.2.1.2.1.1$/);
    await page.reload();
    await cell(page, /^column 1, row 4, Yellow, last move/).waitFor();

    await page.getByRole("radio", { name: "Lig4" }).press("ArrowRight");
    await cell(page, /^f5.*about .*, estimate/).waitFor();
    await assertAccessible(page);
  });

  test("one box reads every notation, and a game exports as it came", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/analysis#game=lig4");
    await button(page, "Paste").click();
    await paste(page, "1238");
    await page.getByText("Lig4, move 4: “8” is not a move.").waitFor();
    await button(page, "Read it as Tic-tac-toe").click();
    await page.locator('[data-game="velha"][data-moves="4"]').waitFor();

    await button(page, "Paste").click();
    const ggf = "\uFEFF(;GM[Othello]PB[<b>Zé]PW[Bia]\r\nB[f5//1]W[D6];)";
    const buffer = Buffer.from(ggf, "utf16le");
    await page.locator("[type=file]").setInputFiles({ name: "a.ggf", mimeType: "", buffer });
    await expectText(page.locator(".study-players"), "<b>Zé × Bia");
    await target(page, "c3").click();
    await expectMoves(page, 3);

    await button(page, "Export").click();
    assert.equal(await page.getByRole("textbox", { name: "Transcript" }).inputValue(), "f5d6c3");
    await assertAccessible(page);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download: GGF record" }).click();
    const saved = await readFile(await (await download).path(), "utf8");
    assert.match(saved, /PB\[<b>Zé\]PW\[Bia\].*B\[F5\]W\[D6\]B\[C3\];\)\n$/);
  });

  test("on a dark phone in Portuguese it fits, and explains a bad move", async (club) => {
    club.expectFailedRequests();
    const options = { ...PHONE, locale: "pt-BR", colorScheme: "dark" } as const;
    const page = await club.visit("/analysis#game=reversi", options);
    await target(page, "f5").tap();
    await cell(page, /^d6.*estimativa/).waitFor();
    await assertNoScrolling(page);
    await button(page, "Colar").tap();
    await paste(page, "1. F5 D6 2. A1");
    await page.getByText("Reversi, jogada 3: “a1” não é permitida nesse ponto.").waitFor();
    await page.getByText("Um exemplo do formato: f5 d6 c3").waitFor();
    await assertAccessible(page);
  });
});
