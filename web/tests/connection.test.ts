import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { ApiClient } from "./support/api-client";
import { browserSuite } from "./support/club";
import { eventually } from "./support/eventually";
import {
  expectHeadline,
  expectMoves,
  expectText,
  playInTurns,
  seatFriends,
  startGame,
  stopTimers,
  tableId,
  target,
  visitNewTable,
} from "./support/table-page";
import { TableTraffic } from "./support/table-traffic";

const LIG4 = { game: "lig4", seats: ["me", "me"] };
const TABLE_SOCKET = /\/tables\/.*\/live/;
const FIRST_MOVE = { seat: 0, n: 0, action: "4" };
const BUSY = { code: "unavailable", message: "busy" };

/** The page then never tires of waiting for its socket, however slow the machine is. */
async function reloadWithoutTimers(page: Page): Promise<void> {
  await page.clock.install();
  await page.reload();
  await target(page, "4").waitFor();
  await stopTimers(page);
}

function expectReconnecting(page: Page): Promise<void> {
  return expectText(page.getByRole("alert"), "Reconnecting…");
}

function expectConnected(page: Page): Promise<void> {
  return page.getByText("Reconnecting…").waitFor({ state: "detached" });
}

browserSuite("a failing connection", (test) => {
  test("after kill -9 between moves, both browsers finish without a reload", async (club) => {
    club.expectFailedRequests();
    const pages = await seatFriends(club, "Lig4");
    let loads = 0;
    for (const page of pages) page.on("load", () => loads++);
    await playInTurns(pages, "4 5 4 5");
    await expectMoves(pages[0], 4);

    await club.server.kill();
    await Promise.all(pages.map(expectReconnecting));
    await club.server.restart();
    await Promise.all(pages.map(expectConnected));
    await playInTurns(pages, "4 5 4");

    await expectHeadline(pages[0], "You won!");
    await expectHeadline(pages[1], "Player 1 won!");
    assert.equal(loads, 0);
  });

  test("a move made while the server is down looks pending, then arrives", async (club) => {
    club.expectFailedRequests();
    const [host, friend] = await seatFriends(club, "Reversi");
    await expectHeadline(host, "Your turn");
    await club.server.kill();
    await playInTurns([host], "f5");
    await host.locator(".ghost-pending").waitFor();
    assert.equal(await host.locator("[data-action]").count(), 0);

    await club.server.restart();
    await expectHeadline(friend, "Your turn");
    await expectMoves(host, 1);
    assert.equal(await host.locator(".ghost-pending").count(), 0);
  });

  test("an unconfirmed action looks pending in the games with boards of their own", async (club) => {
    const controls = { dino: '[data-action="w"]', war: ".war-buyers > button >> nth=0" };
    for (const [game, control] of Object.entries(controls)) {
      const seats = Array(game === "dino" ? 4 : 2).fill("me");
      const page = await visitNewTable(club, { game, seats });
      const pending = page.locator('[data-pending="true"]').first();
      await club.server.whileFrozen(async () => {
        await page.locator(control).click();
        await pending.waitFor();
        await page.getByText("Sending your move…").waitFor();
      });
      await pending.waitFor({ state: "detached" });
    }
  });

  test("a second tab and ten quick refreshes keep the seat", async (club) => {
    club.expectFailedRequests();
    const first = await visitNewTable(club, { game: "lig4", seats: ["me", "open"] });
    const bia = await ApiClient.guest(club.server.url, "Bia");
    await bia.join(tableId(first));
    const second = await club.openTab(first.context(), first.url());
    for (let count = 0; count < 10; count++) await first.reload({ waitUntil: "domcontentloaded" });

    await playInTurns([second], "4");
    await expectMoves(first, 1);
    await bia.act(tableId(first), "3");
    await playInTurns([first], "4");
    await expectMoves(second, 3);
  });

  test("an ordinary game makes no POST of an action", async (club) => {
    const page = await visitNewTable(club, LIG4);
    await reloadWithoutTimers(page);
    await playInTurns([page], "4 5 4 5 4 5 4");
    await eventually("the end", () => TableTraffic.of(page).table?.status === "over");

    const { onSocket, posted } = TableTraffic.of(page);
    assert.equal(onSocket.map(({ action }) => action).join(" "), "4 5 4 5 4 5 4");
    assert.deepEqual(posted, []);
  });

  test("a move that the server is too busy for is sent again with the same number", async (club) => {
    const page = await visitNewTable(club, LIG4);
    const sent: unknown[] = [];
    // Left unanswered, so that on a slow machine too only the socket can deliver.
    await page.route("**/actions", () => {});
    await page.routeWebSocket(TABLE_SOCKET, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const { type: _, id, ...move } = JSON.parse(String(text));
        if (sent.push(move) === 1) socket.send(JSON.stringify({ type: "reply", id, error: BUSY }));
        else server.send(text);
      });
    });
    await page.reload();
    await playInTurns([page], "4");
    await expectMoves(page, 1);

    assert.deepEqual(sent, [FIRST_MOVE, FIRST_MOVE]);
    assert.deepEqual((await new ApiClient(club.server.url).table(tableId(page))).log, ["4"]);
  });

  test("a move whose socket drops is POSTed, with the same number until it is answered", async (club) => {
    club.expectFailedRequests();
    const page = await visitNewTable(club, LIG4);
    const sent: unknown[] = [];
    await page.route("**/actions", (route) => {
      sent.push(route.request().postDataJSON());
      return sent.length === 1
        ? route.fulfill({ status: 503, json: { error: BUSY } })
        : route.continue();
    });
    let isDown = false;
    await page.routeWebSocket(TABLE_SOCKET, (socket) => {
      if (isDown) return socket.close();
      socket.connectToServer();
      socket.onMessage(() => {
        isDown = true;
        return socket.close();
      });
    });
    await page.reload();
    await playInTurns([page], "4");
    await expectMoves(page, 1);

    assert.deepEqual(sent, [FIRST_MOVE, FIRST_MOVE]);
    assert.deepEqual((await new ApiClient(club.server.url).table(tableId(page))).log, ["4"]);
  });

  test("a refusal on the socket reaches the player, who may move again", async (club) => {
    const page = await visitNewTable(club, LIG4);
    await page.routeWebSocket(TABLE_SOCKET, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const move = JSON.parse(String(text));
        server.send(JSON.stringify(move.action === "4" ? { ...move, n: 5 } : move));
      });
    });
    await reloadWithoutTimers(page);
    await playInTurns([page], "4");
    await expectText(page.getByRole("alert"), "The game moved on before that move arrived.");
    await playInTurns([page], "3");
    await expectMoves(page, 1);
    assert.deepEqual((await new ApiClient(club.server.url).table(tableId(page))).log, ["3"]);
  });

  test("a link that goes silent is shown as such within ten seconds, and replaced", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit();
    await page.clock.install();
    await startGame(page, "Tic-tac-toe", "screen");
    await club.server.whileFrozen(async () => {
      await page.clock.fastForward(8000);
      await expectReconnecting(page);
    });

    await expectConnected(page);
    await playInTurns([page], "4");
    await expectHeadline(page, "Player 2 to play");
  });
});
