import assert from "node:assert/strict";
import { test as unit } from "node:test";
import { faceOf, leftAt, lowTimeMs } from "../src/clock/countdown";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { withShortClock } from "./support/flags";
import {
  chooseGame,
  chooseMode,
  expectAnnounced,
  expectHeadline,
  expectText,
  playInTurns,
  tableId,
  visitNewTable,
} from "./support/table-page";

unit("a face rounds down, with tenths only at the very end", () => {
  const times = [0, 9_999, 10_000, 299_999, 3_600_000, 86_399_000, 14 * 86_400_000 - 1];
  const faces = ["0:00.0", "0:09.9", "0:10", "4:59", "1:00:00", "23:59:59", "13d 23h"];
  assert.deepEqual(times.map(faceOf), faces);
});

unit("a clock waits out its delay, stands still off turn and stops at zero", () => {
  const delayed = { leftMs: 5000, from: 2000 };
  assert.deepEqual(
    [1000, 3000, 9000].map((now) => leftAt(delayed, now)),
    [5000, 4000, 0],
  );
  assert.equal(leftAt({ leftMs: 5000, from: null }, 9000), 5000);
});

unit("time is low in proportion to the clock, and never from the start", () => {
  const clocks = [{ turn: 6 }, { initial: 60, increment: 0 }, { turn: 240 }, { turn: 86_400 }];
  assert.deepEqual(clocks.map(lowTimeMs), [2000, 10_000, 30_000, 60_000]);
});

browserSuite("clocks", (test) => {
  test("a custom clock shows the server's time whatever the date, and warns when low", async (club) => {
    const page = await club.visit("/", PHONE);
    await page.clock.install({ time: "1999-01-01" });
    await chooseGame(page, "Lig4");
    await page.getByLabel("Clock").selectOption("Other time…");
    await page.getByLabel("Time for each player").press("ArrowRight");
    await page.getByLabel("Added each turn").press("End");
    await assertAccessible(page);
    await chooseMode(page, "screen");
    const { clock } = await new ApiClient(club.server.url).table(tableId(page));
    assert.deepEqual(clock, { initial: 360, increment: 180 });

    await playInTurns([page], "4");
    await page.clock.setSystemTime("2099-01-01");
    await page.locator('.clock[data-running="false"]', { hasText: /^8:[0-5]\d$/ }).waitFor();
    const running = page.locator('.clock[data-running="true"]', { hasText: /^5:\d\d$/ });
    await running.waitFor();
    await assertNoScrolling(page);

    // The page's own timers leap ahead: it warns, and then the server puts it right.
    await page.clock.fastForward("05:40");
    await expectAnnounced(page, "Seconds left");
    await running.waitFor();
  });

  test("the flag ends the game", async (club) => {
    const bia = await ApiClient.guest(club.server.url, "Bia");
    const page = await withShortClock(async (clock) => {
      const page = await visitNewTable(club, { game: "velha", seats: ["me", "open"], clock });
      const path = `/tables/${tableId(page)}/actions`;
      await bia.join(tableId(page));
      await page.request.post(`/api/v1${path}`, { data: { seat: 0, n: 0, action: "4" } });
      await bia.request(path, { seat: 1, n: 0, action: "0" });
      return page;
    });
    await expectHeadline(page, "Bia won!");
    await expectText(page.locator(".status-notice"), "Time ran out.");
    await expectText(page.locator('.clock[data-low="true"]'), "0:00.0");
  });

  test("Dino World and Medium War say that a turn ran out, and go on", async (club) => {
    const clock = { turn: 1 };
    const [dino, war] = await Promise.all([
      visitNewTable(club, { game: "dino", seats: ["me", "me", "me", "me"], clock }),
      visitNewTable(club, { game: "war", seats: ["me", "bot:0"], clock }),
    ]);
    await expectAnnounced(dino, "out of time, so a bot moved.");
    await dino.locator('.dino-score > .clock[data-running="true"]').waitFor();
    await war.addLocatorHandler(war.getByLabel("Skip the battle"), (skip) => skip.click());
    await war.getByText("Ana: out of time last round.").first().waitFor();
    assert.equal(await war.locator(".war-purse > .clock").count(), 1);
  });
});
