import assert from "node:assert/strict";
import { signUp } from "./account-tours";
import type { Caller } from "./caller";

export async function tourPuzzles(anyone: Caller): Promise<void> {
  const jaci = await signUp(anyone, "jaci");
  const { id } = await anyone.get("/puzzles/daily");
  const { seat } = await jaci.get(`/puzzles/${id}`);
  await jaci.refused("illegal_action", `/puzzles/${id}/moves`, { moves: ["z9"] });
  await jaci.refused("not_found", "/puzzles/0/solution", {});
  await jaci.refused("not_found", "/puzzles/0");

  const { steps } = await jaci.post(`/puzzles/${id}/solution`);
  const moves = steps.flatMap((step: { seat: number; action: string }) =>
    step.seat === seat ? step.action : [],
  );
  assert.equal((await jaci.post(`/puzzles/${id}/moves`, { moves: [] })).result, null);
  assert.equal((await jaci.post(`/puzzles/${id}/moves`, { moves })).verdict, "solved");
  assert((await jaci.get("/puzzles")).daily);
  assert.equal((await anyone.get("/players/jaci/puzzles")).streak, 0);
  await anyone.refused("not_found", "/players/nobody_at_all/puzzles");

  assert.equal((await jaci.get("/puzzles/next?game=lig4")).game, "lig4");
  await jaci.refused("no_engine", "/puzzles/next?game=dino");
}
