import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Lobby, Pairing, Round, TournamentState } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { assertFitsWidth } from "./support/club-pages";
import { ExampleBot, makeBot } from "./support/example-bot";
import { button, expectText, inviteLink, playToTheEnd, tableId } from "./support/table-page";

const MARKUP = "<b>Zé</b>";
const POINTS: Record<string, number> = { win: 1, draw: 0.5, loss: 0 };

async function join(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the tournament").click();
  await page.getByText("You are in.").waitFor();
}

/** Waits, without a click, to be at a game other than `earlier` ones, and returns its id. */
async function nextGame(page: Page, earlier: string[]): Promise<string> {
  await page.waitForURL(
    ({ pathname }) => /^\/t\//.test(pathname) && !earlier.includes(tableId(page)),
  );
  await page.locator('[data-status="playing"]').waitFor();
  return tableId(page);
}

async function allPairings(client: ApiClient, path: string): Promise<Pairing[]> {
  const { round: rounds } = (await client.request<TournamentState>(path)).tournament;
  const all: Pairing[] = [];
  for (let round = 1; round <= rounds; round++) {
    const { pairings } = await client.request<Round>(`${path}/rounds/${round}`);
    all.push(...pairings);
  }
  return all;
}

function column(page: Page, selector: string): Promise<string[]> {
  return page.locator(`.standings tbody ${selector}`).allTextContents();
}

browserSuite("tournaments", (test) => {
  test("two people, a bot and the example bot play through a restart to the end", async (club) => {
    club.expectFailedRequests();
    const host = await ApiClient.guest(club.server.url);
    const terms = { game: "velha", format: "round_robin", pause: 0, clock: { turn: 120 } };
    const { id } = (await host.request<TournamentState>("/tournaments", terms)).tournament;
    const path = `/tournaments/${id}`;
    const bot = new ExampleBot(await makeBot(club.server.url, "robo"), club.server.url + path);
    try {
      const ana = await club.visit(path);
      const ze = await club.visit(path, PHONE);
      await ana.getByRole("link", { name: "robo" }).waitFor();
      await join(ana, "Ana");
      await join(ze, MARKUP);
      await host.request(`${path}/bots`, { level: 10 });
      await host.request(`${path}/start`, {});

      const played: string[] = [];
      for (const round of [1, 2, 3]) {
        played.push(...(await Promise.all([ana, ze].map((page) => nextGame(page, played)))));
        if (round === 2) await club.server.restart();
        await Promise.all([ana, ze].map(playToTheEnd));
      }
      await Promise.all([ana, ze].map((page) => page.getByText("Final standings").waitFor()));
      await bot.finished;

      const games = await allPairings(host, path);
      const meetings = games.map(({ entrants }) => [...entrants].sort().join(""));
      assert.deepEqual(meetings.sort(), ["01", "02", "03", "12", "13", "23"]);

      // The points on the page must be those that the six tables give.
      const expected = new Map<string, number>();
      for (const game of games) {
        const { seats, outcome, ending } = await host.table(game.table ?? "");
        assert.equal(ending, "rules");
        for (const [seat, { name }] of seats.entries()) {
          const won = outcome?.winners.includes(seat) ? "win" : "loss";
          const points = POINTS[outcome?.winners.length === 0 ? "draw" : won] ?? 0;
          const shown = name || "Bot level 10";
          expected.set(shown, (expected.get(shown) ?? 0) + points);
        }
      }
      assert.deepEqual([...expected.keys()].sort(), [MARKUP, "Ana", "Bot level 10", "robo"]);
      for (const page of [ana, ze]) {
        const points = (await column(page, ".standings-points")).map(Number);
        const names = await column(page, "bdi");
        assert.deepEqual(new Map(names.map((name, row) => [name, points[row]])), expected);
        assert.deepEqual(
          points,
          [...points].sort((a, b) => b - a),
        );
      }
      const marks = await column(ze, ".standings-results i");
      const legend = await ze.locator(".standings-marks li").allTextContents();
      const explained = ["1 win", "½ draw", "0 loss"].filter((line) =>
        marks.includes(line.charAt(0)),
      );
      assert.deepEqual([marks.length, legend], [12, explained]);
      await assertFitsWidth(ze);
      await assertAccessible(ze);
    } finally {
      bot.stop();
    }
  });

  test("a Swiss of bots ends whole though the server is killed again and again", async (club) => {
    const host = await ApiClient.guest(club.server.url);
    const terms = { game: "velha", format: "swiss", rounds: 6, pause: 0 };
    const { id } = (await host.request<TournamentState>("/tournaments", terms)).tournament;
    const path = `/tournaments/${id}`;
    for (let bot = 0; bot < 15; bot++) await host.request(`${path}/bots`, { level: bot % 4 });
    await host.request(`${path}/start`, {});
    for (const delay of [0, 10, 110, 130, 160, 200]) {
      await sleep(delay);
      await club.server.restart();
    }
    const look = async () => (await host.request<TournamentState>(path)).tournament;
    while ((await look()).status !== "finished") await sleep(100);

    const pairings = await allPairings(host, path);
    const meetings = new Set(pairings.map(({ entrants }) => [...entrants].sort().join(" ")));
    const points = (await look()).standings.reduce((sum, line) => sum + line.points, 0);
    // Each round has seven games and a bye, worth a point each.
    assert.deepEqual([pairings.length, meetings.size, points], [48, 48, 48]);
    assert.deepEqual((await host.request<Lobby>("/lobby")).running, []);
  });

  test("a host sets up and directs a Swiss, and exports it", async (club) => {
    const host = await club.visit("/tournaments", { colorScheme: "dark" });
    await host.getByRole("radio", { name: "Medium War" }).check();
    await host.getByLabel("Tournament name").fill(MARKUP);
    await host.getByRole("radio", { name: "Swiss" }).check();
    await host.getByLabel("Time to show up").selectOption("5 min");
    await host.getByLabel("Pause between rounds").selectOption("None");
    await host.getByText("No tournament is going on").waitFor();
    await assertAccessible(host);
    await button(host, "Create tournament").click();
    await expectText(host.locator("h1"), MARKUP);
    await host.getByRole("img", { name: "QR code" }).waitFor();
    assert.equal(await inviteLink(host), host.url());
    const { tournament } = await new ApiClient(club.server.url).request<TournamentState>(
      new URL(host.url()).pathname,
    );
    assert.deepEqual([tournament.no_show, tournament.pause], [300, 0]);

    const guest = await club.visit(await inviteLink(host));
    await join(guest, "=Bia");
    assert.equal(await button(guest, "Start the tournament").count(), 0);
    await button(guest, "Withdraw").click();
    await guest.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
    await host.getByText("Nobody has joined yet.").waitFor();
    await join(guest, "=Bia");
    await button(host, "Add a bot").click();
    await host.getByText("Entrants · 2").waitFor();
    await assertAccessible(host);

    await guest.getByRole("link", { name: "Players" }).click();
    await button(host, "Start the tournament").click();
    await guest.getByRole("alert").getByRole("link", { name: "Play" }).click();
    await guest.locator('[data-status="playing"]').waitFor();
    await host.getByRole("link", { name: /Watch/ }).waitFor();
    await assertAccessible(host);

    await button(host, "Remove =Bia").click();
    await button(host, "Remove").click();
    await expectText(host.locator(".tournament-winners strong"), "Bot level 3");
    await guest.locator('[data-status="over"]').waitFor();

    const download = host.waitForEvent("download");
    await host.getByRole("link", { name: "Standings (CSV)" }).click();
    const rows = (await readFile(await (await download).path(), "utf8")).split("\n");
    assert.deepEqual(rows.slice(1), [
      "1,1,Bot 3,,bot,active,1,1,0,0,0,0,0,",
      "2,0,'=Bia,,guest,removed,0,0,0,1,0,0,0,",
      "",
    ]);
  });
});
