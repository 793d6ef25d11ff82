import assert from "node:assert/strict";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourPuzzles(anyone: Caller): Promise<void> {
  const iara = await signUp(anyone, "iara");
  const { id } = await anyone.get("/puzzles/daily");
  const { seat } = await iara.get(`/puzzles/${id}`);
  await iara.refused("illegal_action", `/puzzles/${id}/moves`, { moves: ["z9"] });
  await iara.refused("not_found", "/puzzles/0/solution", {});
  await iara.refused("not_found", "/puzzles/0");

  const { steps } = await iara.post(`/puzzles/${id}/solution`);
  const moves = steps.flatMap((step: { seat: number; action: string }) =>
    step.seat === seat ? step.action : [],
  );
  assert.equal((await iara.post(`/puzzles/${id}/moves`, { moves: [] })).result, null);
  assert.equal((await iara.post(`/puzzles/${id}/moves`, { moves })).verdict, "solved");
  assert((await iara.get("/puzzles")).daily);
  assert.equal((await anyone.get("/players/iara/puzzles")).streak, 0);
  await anyone.refused("not_found", "/players/nobody_at_all/puzzles");

  assert.equal((await iara.get("/puzzles/next?game=lig4")).game, "lig4");
  await iara.refused("no_engine", "/puzzles/next?game=dino");
}
