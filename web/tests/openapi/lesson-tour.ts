import assert from "node:assert/strict";
import type { Caller } from "./caller";

export async function solveStep(learner: Caller, lesson: string, id: string): Promise<void> {
  const step = `/lessons/${lesson}/steps/${id}`;
  const { seat } = await learner.get(step);
  const actions: string[] = [];
  for (const { last } of (await learner.get(`${step}/solution`)).frames) {
    if (last.seat === seat) actions.push(last.action);
  }
  assert.equal((await learner.post(`${step}/tries`, { actions })).ruling, "right");
}

export async function tourLessons(anyone: Caller): Promise<void> {
  const guest = await anyone.become("/guests");
  for (const { id, steps } of (await anyone.get("/lessons")).lessons) {
    await solveStep(guest, id, steps[0].id);
  }
  for (const { done, steps } of (await guest.get("/lessons")).lessons) {
    assert.deepEqual([done, steps[0].done, steps[1].done], [false, true, false]);
  }

  const tries = "/lessons/velha/steps/fork/tries";
  assert.equal((await anyone.post(tries, { actions: ["6"] })).ruling, "go_on");
  assert.equal((await anyone.post(tries, { actions: ["7"] })).fault, "no_fork");
  await anyone.refused("illegal_action", tries, { actions: ["4"] });
  await anyone.refused("game_over", tries, { actions: ["7", "6"] });
  await anyone.refused("bad_request", tries, {});
  await anyone.refused("not_found", "/lessons/chess/steps/first");
  await anyone.refused("not_found", "/lessons/velha/steps/last/solution");
  await anyone.withToken("unknown").refused("unauthorized", "/lessons");
}
