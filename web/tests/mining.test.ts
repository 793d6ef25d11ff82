import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import type { PuzzleOverview, PuzzleVerdict, TableRequest } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { eventually } from "./support/eventually";
import { Server } from "./support/server";

/** A game of Lig4, and the moves in it before a win in 2 was let go. */
const GAME = "15257756336435712144215612122443";
const BEFORE_THE_MISS = 19;

describe("missed wins", () => {
  let server: Server;
  before(async () => {
    server = await Server.start();
  });
  after(() => server.dispose());

  it("a win that was let go in a listed game becomes a puzzle for anyone", async () => {
    const [ana, bia] = [await ApiClient.guest(server.url), await ApiClient.guest(server.url)];
    const terms: TableRequest = { game: "lig4", seats: ["me", "open"], listed: true };
    const { id } = await ana.createTable(terms);
    await bia.join(id);
    for (const [turn, column] of [...GAME].entries()) {
      await (turn % 2 === 0 ? ana : bia).act(id, column);
    }
    // A server looks for games as it starts, and otherwise only twice a minute.
    await server.restart();

    const solver = await ApiClient.guest(server.url);
    const missed = async () => (await solver.request<PuzzleOverview>("/puzzles")).missed_wins;
    await eventually("the puzzle", async () => (await missed()).length === 1);
    const [puzzle] = await missed();
    assert.deepEqual(puzzle?.goal, { result: "win", moves: 2 });
    const { verdict, origin } = await solver.request<PuzzleVerdict>(`/puzzles/${puzzle.id}/moves`, {
      moves: ["1", "1"],
    });
    assert.equal(verdict, "solved");
    assert.deepEqual(origin, { log: [...GAME.slice(0, BEFORE_THE_MISS)], table: id });
  });
});
