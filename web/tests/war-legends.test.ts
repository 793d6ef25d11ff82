import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Table } from "../src/api/types";
import { CALL_SECONDS, placeCalls } from "../src/games/war/battle/calls";
import { lastWound, Timeline } from "../src/games/war/battle/timeline";
import { cardOf, type Fighter, type WarView } from "../src/games/war/view";
import { warBoard, warLegends } from "../src/i18n/en/war";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import {
  button,
  chooseGame,
  chooseMode,
  expectText,
  inviteLink,
  visitNewTable,
} from "./support/table-page";
import { cutOffTexts, middleOf, resize, unhurriedTapsOn } from "./support/touch";
import {
  assertFits,
  BLUE,
  camp,
  cell,
  EXTREME_SIZES,
  expectPlaced,
  gold,
  RED,
  served,
  slot,
  swipe,
  TITLE,
  type,
} from "./support/war-page";

const ONE_SCREEN = { game: "war", options: { figures: "legends" }, seats: ["me", "me"] };

const stars = (page: Page) => page.locator(".war-slot > [data-star]");
const names = (page: Page, stall = ".war-stall") =>
  page.locator(`${stall} .war-offer-name`).allTextContents();

/** The cheapest offer, which the starting gold buys twice, and Blue's keys that do so. */
async function bargain(page: Page) {
  const { offers, figures } = (await served(page)).view;
  const prices = offers.map((kind) => cardOf(figures, { kind }).price);
  const index = prices.indexOf(Math.min(...prices));
  const keys = `c ${"d ".repeat(index)}Space`;
  const card = figures[offers[index] ?? assert.fail("no offer")] ?? assert.fail("no card");
  return { index, card, keys: `${keys} ${keys}` };
}

/** Spends a seat's gold on kinds that it lacks, and lines its pieces up two deep. */
async function prepare(player: ApiClient, id: string, seat: number): Promise<WarView> {
  for (let table = (await player.table(id)) as Table<WarView>; ; ) {
    const { legal, n } = table.mine.find((mine) => mine.seat === seat) ?? assert.fail("no seat");
    const { hand, offers } = table.view.players[seat] ?? assert.fail("no player");
    const waiting = hand.findIndex((piece) => piece && !piece.cell);
    const depth = 2 - (waiting % 2);
    const wishes = [
      ...offers.map((kind, index) => !hand.some((piece) => piece?.kind === kind) && `buy ${index}`),
      hand.every((piece) => !piece) && "buy 0",
      `place ${waiting} ${seat === BLUE ? depth : 9 - depth} ${3 + Math.floor(waiting / 2)}`,
    ];
    const action = wishes.find((wish) => wish && legal.includes(wish)) || "ready";
    table = await player.request(`/tables/${id}/actions`, { seat, n, action });
    if (action === "ready") return table.view;
  }
}

/** The drawing of a piece must agree with what the server says that it did. */
function checkDrawing(timeline: Timeline, piece: Fighter): void {
  const { pieces, last_tick } = timeline.battle;
  const { ability, projectile } = timeline.card(piece);
  for (const [launch] of piece.shots) assert.equal(timeline.lastBlow(piece, launch), launch);
  for (const [start, end, target] of projectile ? [] : piece.attacks) {
    for (let tick = start + 1; tick <= Math.min(end, last_tick); tick++) {
      const isHit = pieces[target]?.hits.some(([when]) => when === tick);
      assert(isHit || timeline.lastBlow(piece, tick) !== tick, `a ${piece.kind} strikes thin air`);
    }
  }
  for (const { start, end, cell: landing, targets } of piece.feats) {
    const other = pieces[targets[0] ?? -1];
    if (ability === "flight") {
      assert.deepEqual(timeline.position(piece, start), piece.cell);
      if (!piece.fall || piece.fall.tick >= end)
        assert.deepEqual(timeline.position(piece, end), landing);
    }
    if (ability === "stun" && other && other.fall?.tick !== start)
      assert(timeline.pose(other, start).isStunned);
    if (ability === "rage")
      assert(timeline.pose(piece, start).isRaging && !timeline.pose(piece, start - 1).isRaging);
  }
  for (const [index, [tick, left]] of piece.hits.entries()) {
    const isWound = left < (piece.hits[index - 1]?.[1] ?? piece.life);
    assert.equal(lastWound(piece, tick) === tick, isWound);
  }
}

/** Two names on show at once must not be written over each other. */
function checkCalls(timeline: Timeline, { columns, rows }: WarView): void {
  const calls = placeCalls(timeline, columns, rows);
  for (const [index, { spot, start }] of calls.entries()) {
    for (const earlier of calls.slice(0, index)) {
      const isApart =
        Math.abs(earlier.spot[0] - spot[0]) > 2 || Math.abs(earlier.spot[1] - spot[1]) > 0.5;
      assert(isApart || timeline.secondsBetween(earlier.start, start) >= CALL_SECONDS);
    }
  }
}

browserSuite("Medium War's legends", (test) => {
  for (const isTouch of [false, true]) {
    test(`twins merge by button and by drag, with a ${isTouch ? "finger" : "mouse"}`, async (club) => {
      const page = await visitNewTable(club, ONE_SCREEN, isTouch ? PHONE : {});
      const drag = isTouch ? swipe : (from: Locator, to: Locator) => from.dragTo(to);
      const tap = isTouch ? await unhurriedTapsOn(page) : (element: Locator) => element.click();
      const { index, card } = await bargain(page);
      const offerTo = (side: number) =>
        page.locator(`.war-buyers [data-side="${side}"]`).nth(index);
      const merge = camp(page, BLUE).getByRole("button", { name: "Merge", exact: true });
      const starred = card.starred ?? assert.fail("no star");

      await tap(merge);
      await page.getByText(warBoard.refusals.merge).waitFor();
      for (const side of [BLUE, RED]) {
        await tap(offerTo(side));
        await tap(offerTo(side));
        await camp(page, side)
          .getByLabel(/Slot 2, .*can merge/)
          .waitFor();
      }
      await tap(merge);
      await page.getByText(warBoard.pressMerge(starred.life, starred.damage)).waitFor();
      assert.equal(await stars(page).count(), 0);
      await tap(merge);
      await camp(page, BLUE).getByLabel("Slot 2, empty").waitFor();
      await tap(slot(page, BLUE, 0));
      await expectText(page.locator(".war-card dd").first(), String(starred.life));

      await drag(slot(page, RED, 0), cell(page, "8,7"));
      await expectPlaced(page, ["8,7"]);
      await drag(slot(page, RED, 1), isTouch ? cell(page, "8,7") : slot(page, RED, 0));
      await cell(page, "8,7").locator("[data-star]").waitFor();
      await camp(page, RED).getByLabel("Slot 2, empty").waitFor();
    });
  }

  test("a tap counts right after a piece is flicked onto the field", async (club) => {
    const page = await visitNewTable(club, ONE_SCREEN, PHONE);
    const input = await page.context().newCDPSession(page);
    const { index } = await bargain(page);
    const from = await middleOf(page.locator('.war-buyers [data-side="0"]').nth(index));
    const to = await middleOf(cell(page, "0,7"));
    // The stamps make it a flick on a busy machine too.
    const start = Date.now() / 1000;
    for (let step = 0; step <= 9; step++) {
      const share = Math.min(step / 8, 1);
      const spot = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await input.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : step < 9 ? "touchMove" : "touchEnd",
        touchPoints: step < 9 ? [spot] : [],
        timestamp: start + step * 0.01,
      });
    }
    await expectPlaced(page, ["0,7"]);
    await slot(page, BLUE, 0).tap();
    await camp(page, BLUE).getByRole("button", { name: warBoard.withdraw }).waitFor();
  });

  test("two players at one keyboard reroll their own offers, merge and read the report", async (club) => {
    const page = await visitNewTable(club, ONE_SCREEN);
    await page.locator(".war-reroll:enabled").first().waitFor();
    const before = await names(page, '.war-stall[data-side="0"]');
    const { reroll, players: atFirst } = (await served(page)).view;
    assert(reroll);
    await type(page, `${(await bargain(page)).keys} f Space ${"u ".repeat(reroll.most)}u`);
    await page.getByText(warBoard.refusals.reroll).waitFor();
    await stars(page).waitFor();
    const { players } = (await served(page)).view;
    await expectText(gold(page, RED), String(atFirst[1].gold - reroll.most * reroll.price));
    assert.deepEqual(await names(page, '.war-stall[data-side="0"]'), before);
    assert.deepEqual(
      await names(page, '.war-stall[data-side="1"]'),
      players[1].offers.map((kind) => warBoard.kinds[kind]),
    );

    const checkEverySize = async () => {
      for (const size of EXTREME_SIZES) {
        await resize(page, size);
        await assertFits(page);
        assert.deepEqual(await cutOffTexts(page, ".war-card, .war-orders, .war-herald"), []);
      }
    };
    await type(page, "j Enter x k Space Enter Space Enter e n");
    await expectPlaced(page, ["0,0", "9,9"]);
    const { ability, power } = (await bargain(page)).card.starred ?? assert.fail("no star");
    await page
      .locator('.war-card[data-side="0"]')
      .getByText(warBoard.abilities[ability ?? assert.fail()].does(power))
      .waitFor();
    await checkEverySize();
    await assertAccessible(page);

    await type(page, "q m");
    await button(page, "Skip the battle").click();
    await page.mouse.move(0, 0);
    await checkEverySize();
    await button(page, "Report").click();
    const { battle } = (await served(page)).view;
    assert.deepEqual(
      await page.getByRole("dialog").getByRole("cell").allTextContents(),
      battle?.pieces.flatMap(({ dealt, taken }) =>
        [dealt, taken].map((amount) => String(Math.round(amount / 1000))),
      ),
    );
    await assertAccessible(page);
    await button(page, "Close").click();
    await button(page, "Rules").click();
    for (const { shows } of Object.values(warLegends.rules))
      await page.getByRole("img", { name: shows }).waitFor();
  });

  test("rerolls and stars stay secret until the battle, which is told aloud", async (club) => {
    const host = await club.visit("/", PHONE);
    await chooseGame(host, TITLE);
    await host.getByRole("radio", { name: "Legends" }).check();
    await chooseMode(host, "online");
    const friend = await club.visit(await inviteLink(host), { reducedMotion: "reduce" });
    await button(friend, "Join the game").click();
    await host.locator(".war-reroll:enabled").waitFor();
    const watcher = await club.visit(host.url().split("?")[0]);
    await watcher.locator(".war-offer").first().waitFor();
    const common = await names(watcher);

    await type(host, `${(await bargain(host)).keys} f Space x Space d d Space`);
    await expectPlaced(host, ["2,0"]);
    await friend.locator(".war-reroll").click();
    await friend.locator('.war-reroll[data-pending="false"]', { hasText: "○" }).waitFor();
    await type(host, "q");
    for (const other of [friend, watcher]) {
      await other.locator('.war-zone[data-side="0"] [data-ready="true"]').waitFor();
      assert.equal(await other.locator("[data-star]").count(), 0);
    }
    for (const other of [host, watcher]) assert.deepEqual(await names(other), common);
    assert.equal(await watcher.locator(".war-reroll, .war-merge").count(), 0);

    await type(friend, `j Enter k Enter ArrowLeft ArrowLeft ${"ArrowUp ".repeat(9)}Enter m`);
    await watcher.locator(".war-fighter [data-star]").waitFor();
    await host.close();
    await watcher.close();
    const { battle, figures } = (await served(friend)).view;
    assert(battle);
    const calls = new Timeline(battle, figures).debuts.map(
      ({ piece, ability }) =>
        `${warBoard.pieceOf(piece.seat, warBoard.kinds[piece.kind])} ${warBoard.abilities[ability].feat}`,
    );
    await button(friend, "Speed 4×").click();
    await friend.locator(".war-banner .war-result").waitFor();
    assert.deepEqual(await friend.locator('.war [role="log"] p').allTextContents(), calls);
  });

  test("every ability is drawn where and when the server's timeline has it", async (club) => {
    const player = await ApiClient.guest(club.server.url);
    const unseen = new Set(Object.keys(warBoard.abilities));
    for (let matches = 0; unseen.size > 0; matches++) {
      assert(matches < 10, `never seen: ${[...unseen]}`);
      const { id } = await player.createTable(ONE_SCREEN);
      while (unseen.size > 0 && (await player.table(id)).status === "playing") {
        await prepare(player, id, BLUE);
        const view = await prepare(player, id, RED);
        const timeline = new Timeline(view.battle ?? assert.fail("no battle"), view.figures);
        checkCalls(timeline, view);
        for (const piece of timeline.battle.pieces) checkDrawing(timeline, piece);
        for (const { ability } of timeline.debuts) unseen.delete(ability);
      }
    }
  });
});
