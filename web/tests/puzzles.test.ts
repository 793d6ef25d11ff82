import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import type { Puzzle, PuzzleVerdict } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { button, expectAnnounced, expectText, target } from "./support/table-page";

/** X takes the centre, and then has two ways to win. */
const STORE_MISSED_WIN = `
import sqlite3, sys, time
with sqlite3.connect(sys.argv[1], timeout=30) as database:
  database.execute("""
    INSERT OR REPLACE INTO mined_puzzles
      (table_key, seat, game, id, log, solution, moves, rating, played_at, found_at)
    SELECT key, 0, 'velha', 'fork', '["0","2","1","6"]', '["4","7","8"]', 2, 900, ?1, ?1 FROM tables
  """, [int(time.time() - 86400) * 1000])
`;

function expectVerdict(page: Page, headline: string): Promise<void> {
  return expectText(page.locator(".puzzle-feedback h2"), headline);
}

function expectFigure(page: Page, label: string, value: string): Promise<void> {
  return expectText(page.locator(`dt:text-is("${label}") + dd`), value);
}

async function puzzleOn(page: Page): Promise<string> {
  return (await page.locator("[data-puzzle]").getAttribute("data-puzzle")) ?? assert.fail();
}

/** The moves that solve the puzzle on the page, which someone else finds out. */
async function answerTo(club: Club, page: Page): Promise<string[]> {
  const other = await ApiClient.guest(club.server.url);
  const path = `/puzzles/${await puzzleOn(page)}/solution`;
  const { steps } = await other.request<PuzzleVerdict>(path, {});
  return steps.filter(({ seat }) => seat === steps[0]?.seat).map(({ action }) => action);
}

async function solve(club: Club, page: Page): Promise<void> {
  for (const action of await answerTo(club, page)) await target(page, action).click();
  await expectVerdict(page, "Solved!");
}

browserSuite("puzzles", (test) => {
  test("a newcomer solves one, misses one, and keeps both on logging in", async (club) => {
    const account = { name: "Ana", nickname: "ana", password: "correct horse" };
    const ana = await ApiClient.session(club.server.url, "/players", account);
    const page = await club.visit("/puzzles", PHONE);
    await page.getByRole("link", { name: /^Lig4/ }).tap();
    await expectVerdict(page, "Win in 1 move");
    assert.deepEqual(await page.context().cookies(), []);
    await assertNoScrolling(page);
    await solve(club, page);
    await expectAnnounced(page, "Solved! And at the first try.");
    await expectFigure(page, "In a row", "1");
    await assertNoScrolling(page);
    await assertAccessible(page);

    await button(page, "Next puzzle").tap();
    await page.locator('[data-phase="open"]').waitFor();
    const second = await puzzleOn(page);
    await page.reload();
    assert.equal(await puzzleOn(page), second);
    const [right] = await answerTo(club, page);
    await page.locator(`[data-action]:not([data-action="${right}"])`).first().click();
    await expectVerdict(page, "Not that one");
    await expectFigure(page, "In a row", "0");
    const fallen = (await page.locator(".rating-figure").textContent()) ?? "";
    await button(page, "Try again").click();
    await solve(club, page);
    await expectText(page.locator(".rating-figure"), fallen);

    await page.request.post("/api/v1/login", { data: account });
    await page.goto("/players/ana");
    await expectText(page.locator(".profile-puzzles .rating-figure"), fallen);

    await makeAdmin(club.server, "ana");
    const made = await page.request.post("/api/v1/admin/classes?name=7A", { data: "Bia Luz" });
    const path = `/admin/classes/${(await made.json()).class.id}`;
    await ana.request(`${path}/members`, { nickname: "ana" });
    await page.goto(path);
    await page.getByRole("rowheader", { name: `Puzzles: ${fallen}` }).waitFor();
    const csv = await (await page.request.get(`/api/v1${path}/progress.csv`)).text();
    const [header = [], row = []] = csv.split("\n").map((line) => line.split(","));
    assert.equal(`${row[header.indexOf("lig4_puzzle_rating")]}?`, fallen);
  });

  test("a phone's home page ticks the day's puzzle once it is solved", async (club) => {
    const page = await club.visit("/", PHONE);
    await page.getByRole("link", { name: "Puzzle of the day", exact: true }).waitFor();
    // Which puzzle it is, and how long the solver takes over it, depend on the date.
    const daily = await (await page.request.get("/api/v1/puzzles/daily")).json();
    await page.route("**/api/v1/puzzles/daily", (route) =>
      route.fulfill({ json: { ...daily, solved: true } }),
    );
    await page.reload();
    await page.getByRole("link", { name: "Puzzle of the day ✓" }).waitFor();
  });

  test("a missed win keeps its game secret until its solution is asked for", async (club) => {
    const player = await ApiClient.guest(club.server.url);
    const rival = await ApiClient.guest(club.server.url);
    const { id } = await player.createTable({ game: "velha", seats: ["me", "open"], listed: true });
    await rival.join(id);
    for (const [turn, action] of [..."03142"].entries()) {
      await (turn % 2 ? rival : player).act(id, action);
    }
    execFileSync("python3", ["-c", STORE_MISSED_WIN, `${club.server.data}/tabuleiro.db`]);
    const told = JSON.stringify([
      await player.request("/puzzles"),
      await player.request<Puzzle>("/puzzles/fork"),
      await player.request("/puzzles/fork/moves", { moves: ["4"] }),
      await player.request("/puzzles/fork/moves", { moves: ["3"] }),
    ]);
    for (const secret of [id, '"log"', '"action":"8"']) assert(!told.includes(secret), secret);

    const page = await club.visit("/puzzles");
    const missed = page.getByRole("link", { name: /^A win in 2 was missed here .+\. Find it\./ });
    await missed.waitFor();
    await assertAccessible(page);
    await missed.click();
    await target(page, "4").press("Enter");
    await expectVerdict(page, "That’s it!");
    await target(page, "8").waitFor();
    await button(page, "See the solution").click();
    await expectVerdict(page, "The solution");
    const game = page.getByRole("link", { name: "See that game" });
    assert.equal(await game.getAttribute("href"), `/t/${id}`);
    await page.getByRole("link", { name: "Analyse" }).click();
    await page.locator('[data-game="velha"][data-moves="4"]').waitFor();
  });
});
