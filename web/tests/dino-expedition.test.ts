import assert from "node:assert/strict";
import { columnOf, type DinoView, goalOf, rowOf } from "../src/games/dino/view";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { browserSuite, PHONE } from "./support/club";
import { skipTo, tableAt } from "./support/dino-page";
import { button, chooseGame, expectMoves, target } from "./support/table-page";

/** The action that starts the shortest way round volcanoes and craters, to the egg and then home. */
function shortestWay(view: DinoView, seat: number): string {
  const dino = view.dinos[seat];
  assert(dino);
  if (dino.cell === goalOf(dino)) return "capture";
  const rivals = view.dinos.filter((other) => other !== dino);
  const blocked = [
    ...view.craters,
    ...view.trails.map(([volcano]) => volcano),
    ...rivals.flatMap(({ fort, egg, has_egg }) => (has_egg ? [fort] : [fort, egg])),
  ];
  const touch = (one: number, other: number) =>
    Math.abs(rowOf(view, one) - rowOf(view, other)) <= 1 &&
    Math.abs(columnOf(view, one) - columnOf(view, other)) <= 1;
  // A set is walked in the order of insertion, so these come nearest first.
  const reached = new Set([goalOf(dino)]);
  for (const cell of reached) {
    const step = Object.entries(view.steps).find(([, step]) => step.cell === cell);
    if (step) return step[0];
    for (let next = 0; next < view.size ** 2; next++) {
      if (touch(cell, next) && !blocked.includes(next)) reached.add(next);
    }
  }
  return "wait";
}

browserSuite("Dino World's expedition", (test) => {
  test("a phone plays it against three bots to everyone's points, and replays it", async (club) => {
    const page = await club.visit("/", PHONE);
    await chooseGame(page, "Dino World");
    await page.getByRole("radio", { name: "Expedition" }).check();
    await button(page, "Start the race").tap();
    const survey = page.getByRole("list", { name: "What is on the island" });
    await survey.getByText("Lava in 2 rounds").waitFor({ state: "attached" });
    await assertAccessible(page);

    let table = await tableAt(club, page);
    for (; !table.outcome; table = await tableAt(club, page)) {
      if (table.to_act.includes(0)) {
        const action = shortestWay(table.view, 0);
        await skipTo(page, `[data-moves="${table.log.length}"] [data-action="${action}"]`);
        const progress = await page.locator(".dino-progress b").allTextContents();
        assert.deepEqual(progress.map(Number), [table.view.round, 205 - 5 * table.view.round]);
        await target(page, action).tap();
      }
      await skipTo(page, `.table-screen:not([data-moves="${table.log.length}"])`);
    }

    await skipTo(page, ".dino-ending");
    const ranking = page.getByRole("list", { name: "Final points" }).locator("b");
    const shown = (await ranking.allTextContents()).map((text) => Number(text.replace("−", "-")));
    const points = table.view.dinos.map((dino) => dino.points);
    assert.equal(shown[0], points[table.outcome.winners[0] ?? -1]);
    assert.deepEqual(shown.sort(), points.sort());
    await assertNoScrolling(page);
    await assertAccessible(page);

    await button(page, "More").tap();
    await button(page, "Replay").tap();
    await page.locator(".moves button").first().tap();
    await expectMoves(page, 1);
    await survey.getByText("Lava in 2 rounds").waitFor({ state: "attached" });
  });
});
