import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { GameInfo, Profile, Review, Table, Tournament } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { button, chooseGame, chooseMode, expectMoves, tableId, target } from "./support/table-page";

const OPENING_LENGTH = 8;

function signUp(club: Club, nickname: string): Promise<ApiClient> {
  return ApiClient.session(club.server.url, "/players", { nickname, password: "long enough" });
}

function practise(player: ApiClient, game: string, log: string[]): Promise<Table> {
  return player.createTable({ game, seats: ["me", "bot:1"], log });
}

async function resign(player: ApiClient, id: string): Promise<Table> {
  const seat = (await player.table(id)).mine[0]?.seat;
  return player.request(`/tables/${id}/resign`, { seat });
}

async function tableAt(page: Page): Promise<Table> {
  await page.waitForURL(/\/t\//);
  return (await page.request.get(`/api/v1/tables/${tableId(page)}`)).json();
}

browserSuite("where a table starts", (test) => {
  test("practice counts for nothing, and a random opening like any game", async (club) => {
    const ana = await signUp(club, "ana");
    const losses = async () => (await ana.request<Profile>("/players/ana")).tally.losses;
    await resign(ana, (await practise(ana, "velha", ["4", "0"])).id);
    assert.equal(await losses(), 0);
    const random = await ana.createTable({
      game: "lig4",
      seats: ["me", "bot:1"],
      opening: "random",
    });
    await resign(ana, random.id);
    assert.equal(await losses(), 1);
    const both = { game: "lig4", seats: ["me", "bot:1"], log: ["4"], opening: "random" };
    await assert.rejects(ana.request("/tables", both), /not both/);
  });

  test("fair play guards a rated opening from the start", async (club) => {
    const [ana, bia] = [await signUp(club, "ana"), await signUp(club, "bia")];
    const terms = { game: "lig4", rated: true, opening: "random" } as const;
    const { id, log: hidden } = await ana.createTable({ ...terms, seats: ["me", "open"] });
    assert.deepEqual(hidden, []);
    // A reading of the store while the table waits must not be the last that it gets.
    await practise(ana, "lig4", ["4", "4"]);
    const { log } = await bia.join(id);
    assert.equal(log.length, OPENING_LENGTH);
    await assert.rejects(ana.request("/analysis/scores", { game: "lig4", log }), /no_assistance/);
    for (const line of [log, log.slice(0, -1)]) {
      await assert.rejects(practise(ana, "lig4", line), /no_assistance/);
    }
    await resign(ana, id);
    await practise(ana, "lig4", log);

    await makeAdmin(club.server, "ana");
    await ana.request("/admin/club", { assistance: false });
    await assert.rejects(practise(bia, "lig4", log), /assistance_off/);
  });

  test("a review blames nobody for the opening", async (club) => {
    const reader = new ApiClient(club.server.url);
    // The second move loses, the third lets the win slip, and the sixth loses again.
    const line = { game: "velha", log: ["4", "1", "7", "3", "0", "2", "8"] };
    const reviewed = (opening_length: number) =>
      eventually("the review", async () => {
        const review = await reader.request<Review>("/analysis/review", {
          ...line,
          opening_length,
        });
        return review.complete ? review : null;
      });
    assert.equal((await reviewed(0)).moves[1]?.verdict, "blunder");
    const { moves, turning_point } = await reviewed(2);
    assert.deepEqual([moves[0], moves[1], turning_point?.index], [null, null, 5]);
  });

  test("challenges and quick pairing take a random opening", async (club) => {
    const [ana, bia] = [await signUp(club, "ana"), await signUp(club, "bia")];
    const terms = { game: "reversi", opening: "random" };
    const sent = await ana.request<{ challenge: { id: string } }>("/challenges", {
      to: "bia",
      ...terms,
    });
    const table = await bia.request<Table>(`/challenges/${sent.challenge.id}/accept`, {});
    assert.equal(table.opening_length, OPENING_LENGTH);

    const seek = (player: ApiClient, body: object) =>
      player.request<{ table: string }>("/seeks", body);
    await seek(ana, terms);
    assert.equal((await seek(bia, { game: "reversi" })).table, null);
    await seek(ana, terms);
    assert.equal((await ana.table((await seek(bia, terms)).table)).opening_length, OPENING_LENGTH);
  });

  test("a round shares its opening, and so does the round that returns it", async (club) => {
    const host = await ApiClient.guest(club.server.url);
    const terms = {
      game: "reversi",
      format: "round_robin",
      cycles: 2,
      pause: 0,
      opening: "random",
    };
    await assert.rejects(host.request("/tournaments", { ...terms, game: "velha" }), /no random/);
    const ask = async (path: string, body?: object) =>
      (await host.request<{ tournament: Tournament }>(`/tournaments${path}`, body)).tournament;
    const { id } = await ask("", terms);
    const players: ApiClient[] = [];
    for (const name of ["Ana", "Bia", "Caio", "Duda"]) {
      players.push(await ApiClient.guest(club.server.url, name));
      await players.at(-1)?.request(`/tournaments/${id}/join`, {});
    }
    await ask(`/${id}/start`, {});

    const rounds: Table[][] = [];
    while (rounds.length < 6) {
      const pairings = await eventually("a round", async () => {
        const { round, pairings: latest } = await ask(`/${id}`);
        return round > rounds.length ? latest : null;
      });
      const tables = pairings.map(({ table, entrants }) =>
        resign(players[entrants[0] ?? 0] as ApiClient, table ?? ""),
      );
      rounds.push(await Promise.all(tables));
    }
    for (const [round, tables] of rounds.entries()) {
      for (const [board, { log, seats }] of tables.entries()) {
        assert.equal(log.length, OPENING_LENGTH);
        assert.deepEqual(log, rounds[round % 3]?.[0]?.log);
        if (round >= 3) assert.deepEqual(seats[0], rounds[round - 3]?.[board]?.seats[1]);
      }
    }
  });

  test("the set-up dialog offers a random opening where the server has one", async (club) => {
    const { games } = await new ApiClient(club.server.url).request<{ games: GameInfo[] }>("/games");
    const offering = games.filter((game) => game.random_opening).map((game) => game.id);
    assert.deepEqual(offering, ["lig4", "reversi"]);
    for (const title of ["Lig4", "Reversi"]) {
      const page = await club.visit("/", PHONE);
      await chooseGame(page, title);
      await page.getByLabel("Random opening").tap();
      await assertAccessible(page);
      await chooseMode(page, "bots");
      await expectMoves(page, OPENING_LENGTH);
      assert.equal(await page.locator('[data-given="true"]').count(), OPENING_LENGTH);
      await assertNoScrolling(page);
    }
  });

  test("a replay leads to practice, which can be tried again", async (club) => {
    const ana = await ApiClient.guest(club.server.url);
    const { id } = await ana.createTable({ game: "velha", seats: ["me", "me"] });
    for (const cell of "03142") await ana.act(id, cell);
    const page = await club.visit(`/t/${id}`, PHONE);
    await button(page, "More").tap();
    await button(page, "Play on from here").tap();
    await page.getByText("Next to move").waitFor();
    await assertAccessible(page);
    await button(page, "Play").tap();
    await target(page, "2").tap();
    const first = await tableAt(page);
    assert.deepEqual([first.opening, first.opening_length], ["position", 4]);

    await button(page, "Try again").tap();
    await button(page, "Play").tap();
    await target(page, "2").waitFor();
    const second = await tableAt(page);
    assert.notEqual(second.id, first.id);
    assert.deepEqual(second.log, [..."0314"]);
  });
});
