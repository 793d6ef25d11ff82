import assert from "node:assert/strict";
import type { Caller } from "./caller";

/** Tries eight pieces with stars, which cost far more than any army of the day, until some win. */
async function beatTheArmy(player: Caller, battles: string) {
  for (const kind of "GOKSAWH") {
    const actions = Array.from({ length: 8 }, (_, row) => `${kind}*2${row + 1}`);
    const tried = await player.post(battles, { actions });
    if (tried.ruling === "right") return tried;
  }
  return assert.fail("no army won");
}

export async function tourDaily(anyone: Caller): Promise<void> {
  const player = await anyone.become("/players", { nickname: "diana", password: "every evening" });
  const island = await anyone.get("/daily/dino");
  const moves = `/daily/dino/${island.day}/tries`;
  const first = island.start.frame.legal[0];
  assert.equal((await player.post(moves, { actions: [first] })).ruling, "go_on");
  await player.refused("illegal_action", moves, { actions: ["capture"] });
  await player.refused("bad_notation", moves, { actions: ["fly"] });
  await player.refused("game_over", moves, { actions: Array(40).fill("wait") });

  const { day } = await anyone.get("/daily/war");
  const battles = `/daily/war/${day}/tries`;
  const lost = await player.post(battles, { actions: ["M00"] });
  assert.deepEqual([lost.ruling, lost.score], ["wrong", null]);
  const { score, stars } = await beatTheArmy(player, battles);
  const { leaders, own, streak } = await player.get("/daily/war");
  assert.deepEqual(own, { place: 1, nickname: "diana", score, stars, listed: true });
  assert.deepEqual([leaders, streak], [[own], 1]);

  await anyone.refused("unauthorized", battles, { actions: [] });
  await anyone.refused("not_found", "/daily/velha");
  await player.refused("not_found", `/daily/war/${day + 2}/tries`, { actions: [] });
  await player.refused("day_over", `/daily/war/${day - 2}/tries`, { actions: [] });
}
