import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { columnOf, type DinoView, goalOf, rowOf, type StepOffer } from "../src/games/dino/view";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { browserSuite, type Club, PHONE } from "./support/club";
import { skipTo, tableAt } from "./support/dino-page";
import { activate, rematchByKeys, tabTo } from "./support/keyboard";
import {
  button,
  chooseGame,
  expectHeadline,
  expectMoves,
  expectText,
  inviteLink,
  target,
} from "./support/table-page";

const SIDES = ["Red", "Brown", "Yellow", "Green"];
const NAMES = ["Ana", "Dino 2", "Dino 3", "Dino 4"];
const KEYPAD = ["sw", "s", "se", "w", "centre", "e", "nw", "n", "ne"];

type Move = { action: string } & StepOffer;
type Player = (move: Move) => Promise<void>;

/** Fills in the name form, with Ana as Red, and starts. */
async function startDino(page: Page, others: string[]): Promise<void> {
  await chooseGame(page, "Dino World");
  await page.getByLabel("Red dino’s name").fill("Ana");
  for (const [index, occupant] of others.entries()) {
    await page.getByLabel(`Who plays the ${SIDES[index + 1]} dino`).selectOption(occupant);
  }
  await button(page, "Start the race").click();
  await page.locator(".dino-screen").waitFor();
}

function stepsOf(view: DinoView): Move[] {
  return Object.entries(view.steps).map(([action, step]) => ({ action, ...step }));
}

function nearest(view: DinoView, moves: Move[], goal: number): Move | undefined {
  const distance = ({ cell }: Move) =>
    Math.hypot(rowOf(view, cell) - rowOf(view, goal), columnOf(view, cell) - columnOf(view, goal));
  return moves.sort((one, other) => distance(one) - distance(other))[0];
}

/** Straight for the egg and then the fort, by safe steps. */
function headHome(view: DinoView, seat: number): Move {
  const dino = view.dinos[seat];
  assert(dino);
  const safe = stepsOf(view).filter(({ fatal }) => !fatal);
  const action = dino.cell === goalOf(dino) ? "capture" : "wait";
  return nearest(view, safe, goalOf(dino)) ?? { action, cell: dino.cell, fatal: null };
}

/** Plays the first seats, each on its own page, and checks the end notice on all of them. */
async function race(club: Club, seats: [Page, Player][]): Promise<void> {
  const [host] = seats[0] ?? assert.fail();
  let table = await tableAt(club, host);
  for (; !table.outcome; table = await tableAt(club, host)) {
    const [seat = 0] = table.to_act;
    const [page = host, player] = seats[seat] ?? [];
    if (player) {
      const move = headHome(table.view, seat);
      await skipTo(page, `[data-moves="${table.log.length}"] [data-action="${move.action}"]`);
      assert.equal(
        await page.locator(`[data-perch="${seat}"]`).count(),
        +(move.action === "capture"),
      );
      await player(move);
    }
    await skipTo(page, `.table-screen:not([data-moves="${table.log.length}"])`);
  }

  const winners = table.outcome.winners.map((seat) => NAMES[seat] ?? "");
  const verdict = winners.length > 1 ? "share the win!" : "wins!";
  const title = `${new Intl.ListFormat("en").format(winners)} ${verdict}`;
  const points = table.view.dinos.map((dino) => String(dino.points).replace("-", "−"));
  for (const [page] of seats) {
    await skipTo(page, ".dino-ending");
    await expectText(page.locator(".dino-ending h2"), winners.length > 0 ? title : "Nobody won");
    assert.equal(await page.locator(".dino-ending .dino-portrait").count(), winners.length);
    assert.deepEqual(await page.locator(".dino-score > b").allTextContents(), points);
  }
}

function byKeypad(page: Page): Player {
  return ({ action }) => page.keyboard.press(`Numpad${KEYPAD.indexOf(action) + 1 || 5}`);
}

function byCell(page: Page): Player {
  return ({ action, cell }) =>
    action === "wait"
      ? target(page, action).click()
      : page.locator(`.dino-targets [data-cell="${cell}"]`).click();
}

/** At a shared screen, plays space-separated actions. */
async function playAll(page: Page, actions: string): Promise<void> {
  for (const action of actions.split(" ")) {
    const moves = Number(await page.locator(".table-screen").getAttribute("data-moves"));
    await target(page, action).click();
    await skipTo(page, `[data-moves="${moves + 1}"]`);
  }
}

browserSuite("Dino World", (test) => {
  test("a phone races three bots to the end by tapping the pad", async (club) => {
    const page = await club.visit("/", PHONE);
    await startDino(page, []);
    await page.locator(".dino-score").first().getByText("you", { exact: true }).waitFor();
    const pad = await page.locator(".dino-pad").boundingBox();
    const status = await page.locator(".status").boundingBox();
    assert(pad && status && pad.y + pad.height <= status.y, "the pad runs under the status");
    await assertAccessible(page);

    await race(club, [[page, ({ action }) => target(page, action).tap()]]);
    await assertNoScrolling(page);

    await button(page, "More").tap();
    await button(page, "Replay").tap();
    await page.locator(".moves button").first().tap();
    await expectMoves(page, 1);
    assert.equal(await page.locator(".dino-ending").count(), 0);
    await assertNoScrolling(page);
    await assertAccessible(page);
  });

  test("one browser plays to a rematch by keyboard alone, the other by clicking", async (club) => {
    const host = await club.visit();
    await activate(button(host, "Play Dino World"));
    await tabTo(host.getByLabel("Red dino’s name"));
    await host.keyboard.type("Ana");
    await tabTo(host.getByLabel("Who plays the Brown dino"));
    await host.keyboard.press("ArrowUp");
    await activate(button(host, "Start the race"));
    const guest = await club.visit(await inviteLink(host), { colorScheme: "dark" });
    await button(guest, "Join the game").click();
    await expectHeadline(guest, "Ana to play");
    assert.equal(await guest.locator("[data-action]").count(), 0);

    await race(club, [
      [host, byKeypad(host)],
      [guest, byCell(guest)],
    ]);
    await assertAccessible(guest);
    await rematchByKeys([host, guest]);
    await expectHeadline(guest, "Your turn");
  });

  test("an opened box gets a notice and is read out, in either language", async (club) => {
    const page = await club.visit();
    await startDino(page, ["This screen", "This screen", "This screen"]);
    await playAll(page, "w wait wait wait");
    await target(page, "w").click();
    const notice = await page.locator(".dino-notice").first().textContent();

    const { surprise } = (await tableAt(club, page)).view.last ?? assert.fail();
    const expected = {
      food: /^Food Ana.*\+10$/,
      rock: /^Rock Ana.*−10$/,
      star: /^Star Ana.*\+50$/,
      meteor: /^Meteor Ana.*−20$/,
    };
    assert.match(notice ?? "", expected[surprise ?? assert.fail()]);
    assert.equal(
      await page.getByRole("img", { name: "has a star" }).count(),
      +(surprise === "star"),
    );
    await page.getByRole("log").getByText("Ana steps to row 6, column 4.").waitFor();

    await page.getByRole("combobox", { name: "Language" }).selectOption("Português");
    await expectHeadline(page, "Vez de Dino 2");
    await button(page, "Esperar").click();
    await page.getByRole("log").getByText("Dino 2 espera.").waitFor();
  });

  test("a fatal step asks first", async (club) => {
    const page = await club.visit();
    await startDino(page, ["This screen", "This screen", "This screen"]);
    await playAll(page, "nw wait wait wait");
    let table = await tableAt(club, page);
    while (!stepsOf(table.view).some(({ fatal }) => fatal)) {
      const { view } = table;
      // A box might hold a star.
      const plain = stepsOf(view).filter(({ cell }) => !view.boxes.includes(cell));
      const step = nearest(view, plain, view.trails[0]?.[1] ?? assert.fail());
      await playAll(page, `${step?.action} wait wait wait`);
      table = await tableAt(club, page);
    }

    const fatal = page.locator("[data-fatal][data-action]").first();
    await fatal.click();
    await page.getByText("Ana has no star and will die in the lava.").waitFor();
    await page.keyboard.press("Numpad5");
    await button(page, "Choose another move").click();
    assert.equal((await tableAt(club, page)).log.length, table.log.length);

    await fatal.click();
    await button(page, "Step anyway").click();
    await expectText(page.locator('[data-out="true"] small'), "Red · out");
  });

  test("steps make a sound until it is muted, which is remembered", async (club) => {
    const page = await club.visit();
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (when) {
        document.body.dataset.sounded = "true";
        start.call(this, when);
      };
    });
    await page.reload();
    await startDino(page, ["This screen", "This screen", "This screen"]);
    await playAll(page, "w");
    await page.locator("[data-sounded]").waitFor();

    await button(page, "Mute sounds").click();
    await page.reload();
    await playAll(page, "e w");
    assert.equal(await button(page, "Mute sounds").getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator("[data-sounded]").count(), 0);
  });

  test("a bot takes over the dino of a player who resigns", async (club) => {
    const page = await club.visit();
    await startDino(page, ["This screen"]);
    await button(page, "Resign").click();
    await page.getByText("A bot takes over your dino").waitFor();
    await button(page, "Resign as Ana").click();
    await expectMoves(page, 1);
    await expectText(page.locator(".dino-score small").first(), "Red · bot 5");
    await expectHeadline(page, "Your turn");
  });
});
