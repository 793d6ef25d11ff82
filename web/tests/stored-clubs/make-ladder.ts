import assert from "node:assert/strict";
import type { Ladder, OwnTable } from "../../src/api/types";
import type { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { playToTheEnd } from "./random-play";
import type { Fact } from "./sample";

/** The bot leaves the ladder too, so that no game starts when the sample is opened. */
export async function playOnLadder(bot: ApiClient): Promise<Fact[]> {
  const path = "/ladder/lig4";
  await bot.request(`${path}/enter`, {});
  const { id } = await eventually(
    "a game of the ladder",
    async () => (await bot.request<{ games: OwnTable[] }>("/me/games?wait=1")).games[0],
  );
  await bot.request(`${path}/leave`, {});
  const { log, opening, outcome } = await playToTheEnd(id, [bot]);
  const { standings, games } = await bot.request<Ladder>(path);
  assert.deepEqual(
    standings.map(({ wins, draws, losses }) => wins + draws + losses),
    [1],
  );
  return [
    { path, reply: { standings, games } },
    { path: `/tables/${id}`, reply: { log, opening, outcome } },
  ];
}
