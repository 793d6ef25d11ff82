// What the sample's player has studied. Each function returns the part of a reply that tells of it,
// since the rest changes with the day or with the built-in lessons and puzzles.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { OwnClimb, Puzzle, PuzzleStanding } from "../../src/api/types";
import type { ApiClient } from "../support/api-client";
import { eventually } from "../support/eventually";
import { tabuleiro } from "../support/run";
import type { Server } from "../support/server";
import { playToTheEnd } from "./random-play";
import type { Fact } from "./sample";

export async function doLessonStep(learner: ApiClient): Promise<Fact[]> {
  const path = "/lessons/velha/steps/fork";
  const { seat } = await learner.request<{ seat: number }>(path);
  const { frames } = await learner.request<{
    frames: { last: { seat: number; action: string } }[];
  }>(`${path}/solution`);
  const actions = frames.flatMap(({ last }) => (last.seat === seat ? last.action : []));
  await learner.request(`${path}/tries`, { actions });
  const reply = { lessons: { "id=velha": { steps: { "id=fork": { done: true } } } } };
  return [{ path: "/lessons", reply }];
}

export async function giveUpPuzzle(solver: ApiClient, nickname: string): Promise<Fact[]> {
  const { id } = await solver.request<Puzzle>("/puzzles/next?game=lig4");
  await solver.request(`/puzzles/${id}/solution`, {});
  const path = `/players/${nickname}/puzzles`;
  const { value } = (await solver.request<PuzzleStanding>(path)).ratings.lig4 ?? assert.fail();
  return [
    { path, reply: { ratings: { lig4: { value } } } },
    { path: "/puzzles", reply: { games: { lig4: { tried: 1 } } } },
  ];
}

export async function beatFirstLevel(player: ApiClient): Promise<Fact[]> {
  await eventually("a win", async () => {
    const { id } = await player.createTable({ game: "velha", seats: ["me", "bot:0"] });
    await playToTheEnd(id, [player]);
    return (await player.request<OwnClimb>("/me/climb")).climb.velha?.beaten === 0;
  });
  return [{ path: "/me/climb", reply: { climb: { velha: { beaten: 0 } } } }];
}

export function importGame(server: Server): Fact[] {
  const file = join(server.data, "lig4.txt");
  writeFileSync(file, "4455667\n");
  const imported = tabuleiro("archive", "import", "lig4", file, "--data", server.data);
  assert.equal(imported.status, 0, imported.stderr);
  const body = { game: "lig4", source: "archive", log: ["4", "4"] };
  const reply = {
    moves: [{ games: 1, wins: 1 }],
    examples: [{ result: "first", log: { length: 7 } }],
  };
  return [{ path: "/analysis/explore", body, reply }];
}
