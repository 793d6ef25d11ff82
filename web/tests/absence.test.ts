import assert from "node:assert/strict";
import type { Page, WebSocket } from "playwright-core";
import { assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { button, expectHeadline, expectText, tableId } from "./support/table-page";
import { coveredBy } from "./support/touch";

/** The server waits a minute, and the test that much and some more. */
const ABSENCE = { timeout: 120_000 };

/** A guest at a phone, and the same guest as a program. */
async function phoneOf(club: Club, name: string): Promise<{ page: Page; api: ApiClient }> {
  const page = await club.visit("about:blank", PHONE);
  const made = await page.request.post("/api/v1/guests", { data: { name } });
  return { page, api: new ApiClient(club.server.url, (await made.json()).token) };
}

function markOf(page: Page, label: string) {
  return page.getByRole("img", { name: label, exact: true });
}

browserSuite("nobody is left waiting", (test) => {
  test("four finish Dino World with one gone from round 4, and a duel is claimed", async (club) => {
    const players = [];
    for (const name of ["Ana", "Bia", "Caio", "Davi"]) players.push(await phoneOf(club, name));
    const [ana = assert.fail(), bia = assert.fail(), , davi = assert.fail()] = players;
    const { id } = await ana.api.createTable({
      game: "dino",
      seats: ["me", "open", "open", "open"],
    });
    for (const { api } of players) await api.join(id);
    const look = () => new ApiClient(club.server.url).table(id);
    const round = async () => ((await look()).view as { round: number }).round;
    /** Whoever is to move waits where they are. */
    const playOn = async (isDone: () => Promise<boolean>) => {
      while (!(await isDone())) {
        const { to_act, stand_ins } = await look();
        const [seat] = to_act;
        if (seat !== undefined && !stand_ins.includes(seat))
          await players[seat]?.api.act(id, "wait");
      }
    };
    await playOn(async () => (await round()) === 4);
    for (const { page } of players) await page.goto(`/t/${id}`);
    await markOf(ana.page, "Davi is connected").waitFor();

    const duel = await bia.api.createTable({
      game: "lig4",
      seats: ["me", "open"],
      clock: { initial: 600, increment: 0 },
    });
    await davi.api.join(duel.id);
    await bia.api.act(duel.id, "4");
    await davi.api.act(duel.id, "4");
    await davi.page.close();
    const duelPage = await club.openTab(bia.page.context(), `/t/${duel.id}`);
    await playOn(async () => (await look()).to_act[0] === 3);
    await markOf(ana.page, "Davi is not connected").waitFor();

    await button(ana.page, "Let a bot play").waitFor(ABSENCE);
    assert.deepEqual(await coveredBy(ana.page, ".absence", ".stage, .status, .table-actions"), []);
    await assertNoScrolling(ana.page);
    await button(ana.page, "Let a bot play").tap();
    await markOf(bia.page, "A bot is playing for Davi.").waitFor();
    await button(duelPage, "Claim the win").tap(ABSENCE);
    await expectHeadline(duelPage, "You won!");

    await ana.page.locator('.dino-pad [data-action="wait"]').tap();
    await eventually("Ana's move", async () => (await look()).to_act[0] !== 0);
    await playOn(async () => (await look()).status === "over");
    assert.equal((await look()).ending, "rules");
    for (const { page } of players.slice(0, 3)) {
      await eventually("the ending", async () => {
        await page.locator(".dino-board").tap({ position: { x: 4, y: 4 } });
        return page.locator(".dino-ending").isVisible();
      });
    }
  });

  test("a guest who leaves a waiting room frees the seat, and the host is called back", async (club) => {
    const [ana, bia] = [await phoneOf(club, "Ana"), await phoneOf(club, "Bia")];
    const { id } = await ana.api.createTable({
      game: "dino",
      seats: ["me", "open", "open", "bot:0"],
      clock: { turn: 600 },
    });
    await ana.page.goto(`/t/${id}`);
    await button(ana.page, "Cancel").waitFor();
    await bia.api.join(id);
    await bia.page.goto(`/t/${id}`);
    await button(bia.page, "Leave").tap();
    await eventually(
      "the free seat",
      async () => (await ana.api.table(id)).seats[1]?.kind === "open",
    );
    assert.equal((await ana.api.table(id)).status, "waiting");

    await ana.page.goto("/players");
    await bia.api.join(id);
    await (await ApiClient.guest(club.server.url)).join(id);
    await ana.page.locator(".summons").waitFor();
    await eventually("the title", async () =>
      (await ana.page.title()).startsWith("🔔 Your game is on!"),
    );
    assert.deepEqual(await coveredBy(ana.page, ".summons", ".header, main"), []);
    await ana.page.locator(".summons").getByRole("link", { name: "Play" }).tap();
    await ana.page.locator(".summons").waitFor({ state: "detached" });
    assert.equal(tableId(ana.page), id);
    await eventually("the plain title", async () => !(await ana.page.title()).includes("🔔"));
  });

  test("a page at a table has one socket, on which it is called to another game", async (club) => {
    const [ana, bia] = [await phoneOf(club, "Ana"), await phoneOf(club, "Bia")];
    const sockets: WebSocket[] = [];
    ana.page.on("websocket", (socket) => sockets.push(socket));
    const first = await ana.api.createTable({ game: "velha", seats: ["me", "me"] });
    const second = await ana.api.createTable({ game: "lig4", seats: ["me", "open"] });
    let hasList = false;
    ana.page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        hasList ||= socket.url().includes(first.id) && String(payload).includes(second.id);
      }),
    );
    await ana.page.goto(`/t/${first.id}`);
    await eventually(
      "one socket, with the list",
      () => hasList && sockets.filter((socket) => !socket.isClosed()).length === 1,
    );
    await bia.api.join(second.id);
    await ana.page.locator(".summons").getByRole("link", { name: "Play" }).tap();
    await ana.page.locator(".summons").waitFor({ state: "detached" });
    assert.equal(tableId(ana.page), second.id);
  });

  test("Exit asks whether to resign or to keep the game for later", async (club) => {
    const [ana, bia] = [await phoneOf(club, "Ana"), await phoneOf(club, "Bia")];
    const { id } = await ana.api.createTable({ game: "war", seats: ["me", "open"] });
    await bia.api.join(id);
    for (const [answer, status] of [
      ["Keep it for later", "playing"],
      ["Resign and exit", "over"],
    ] as const) {
      await ana.page.goto(`/t/${id}`);
      await button(ana.page, "Menu").last().tap();
      await button(ana.page, "Exit").tap();
      await expectText(ana.page.getByRole("dialog").getByRole("heading"), "Leave this game?");
      await button(ana.page, answer).tap();
      await ana.page.waitForURL("/");
      assert.equal((await bia.api.table(id)).status, status);
    }
  });
});
