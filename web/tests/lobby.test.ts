import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Lobby, Seek } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { assertFitsWidth, card } from "./support/club-pages";
import { eventually } from "./support/eventually";
import { button, expectMoves, expectText, tableId } from "./support/table-page";

const MARKUP = "<b>Zé</b>";

function rowNames(section: Locator): Promise<string[]> {
  return section.locator(".row strong").allTextContents();
}

async function seek(page: Page, game: string, name: string): Promise<void> {
  await page.getByRole("radio", { name: game }).check();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Find an opponent").click();
}

/** A seek that nobody waits on expires in seconds. */
async function seekUntilPaired(seeker: ApiClient, terms: object): Promise<void> {
  let sought = await seeker.request<Seek>("/seeks", terms);
  while (!sought.table) sought = await seeker.request<Seek>(`/seeks/${sought.id}/wait`, {});
}

browserSuite("the lobby", (test) => {
  test("shows listed tables as they open, run and end, and no private one", async (club) => {
    const ana = await ApiClient.guest(club.server.url, MARKUP);
    const bia = await ApiClient.guest(club.server.url, "Bia");
    const page = await club.visit("/lobby", PHONE);
    const [open, running] = [card(page, "Waiting for an opponent"), card(page, "Playing now")];
    await open.getByText("Nobody is waiting").waitFor();

    await bia.createTable({ game: "velha", seats: ["me", "open"] });
    const { id } = await ana.createTable({ game: "lig4", seats: ["me", "open"], listed: true });
    await open.getByRole("link", { name: "Play" }).waitFor();
    assert.deepEqual(await rowNames(open), [MARKUP]);

    await bia.join(id);
    await expectText(running.locator(".row strong"), `${MARKUP} × Bia`);
    assert.deepEqual(await rowNames(open), []);
    await assertFitsWidth(page);
    await assertAccessible(page);

    await page.getByRole("link", { name: "Tabuleiro" }).click();
    await expectText(page.locator(".lobby-card .row strong"), `${MARKUP} × Bia`);
    await ana.request(`/tables/${id}/resign`, { seat: 0 });
    await page.getByText("All quiet").waitFor();

    await page.getByRole("link", { name: "Go to the lobby" }).click();
    await button(page, "Open a table and wait there").click();
    await page.locator('[data-status="waiting"]').waitFor();
    assert.equal((await ana.request<Lobby>("/lobby")).open[0]?.id, tableId(page));
  });

  test("pairs two people at one table, and nobody who cancelled or left", async (club) => {
    const spectator = new ApiClient(club.server.url);
    const ana = await club.visit("/lobby");
    const bia = await club.visit("/lobby");
    const waiting = card(bia, "Waiting for an opponent");
    const offer = waiting.getByRole("button", { name: "Ana Dino World" });

    await seek(ana, "Dino World", "Ana");
    await offer.waitFor();
    await assertAccessible(ana);
    club.expectFailedRequests();
    await button(ana, "Cancel").click();
    await offer.waitFor({ state: "detached" });

    await seek(ana, "Dino World", "Ana");
    await offer.waitFor();
    await ana.goto("/players");
    await offer.waitFor({ state: "detached" });

    await ana.goto("/lobby");
    await Promise.all([seek(ana, "Reversi", "Ana"), seek(bia, "Reversi", "Bia")]);
    await Promise.all([ana, bia].map((page) => page.locator('[data-status="playing"]').waitFor()));
    assert.equal(tableId(ana), tableId(bia));
    const { seeks, running } = await spectator.request<Lobby>("/lobby");
    assert.deepEqual([seeks.length, running.map(({ game }) => game)], [0, ["reversi"]]);
  });

  test("takes a seek along on a login in another tab, and says why a logout ends it", async (club) => {
    const account = { nickname: "iara", password: "a long password" };
    await ApiClient.session(club.server.url, "/players", account);
    const rival = await ApiClient.guest(club.server.url, "Bia");
    const page = await club.visit("/lobby", PHONE);
    const inAnotherTab = (path: string, data: object) =>
      page.context().request.post(`${club.server.url}/api/v1${path}`, { data });
    const isWaiting = (name: string) =>
      eventually(`the seek of ${name}`, async () => {
        const { seeks } = await rival.request<Lobby>("/lobby");
        return seeks[0]?.seeker.name === name;
      });
    club.expectFailedRequests();

    await seek(page, "Reversi", "Iara Monte");
    await isWaiting("Iara Monte");
    await inAnotherTab("/login", account);
    await isWaiting("iara");
    await rival.request("/seeks", { game: "reversi", clock: { initial: 300, increment: 3 } });
    await page.locator('[data-status="playing"]').waitFor();

    await page.goto("/lobby");
    const opened = page.waitForResponse("**/api/v1/seeks");
    await button(page, "Find an opponent").click();
    await opened;
    await inAnotherTab("/logout", {});
    await page.getByText("This search ended along with the session").waitFor();
    await assertFitsWidth(page);
  });

  test("puts the games that await me first, and counts them in the header", async (club) => {
    const rivals = await Promise.all(
      ["Bia", "Caio"].map((name) => ApiClient.guest(club.server.url, name)),
    );
    const page = await club.visit("/lobby");
    const tables = [];
    for (const rival of rivals) {
      await Promise.all([
        seekUntilPaired(rival, { game: "velha", clock: { turn: 86_400 } }),
        card(page, "Waiting for an opponent").getByRole("button").click(),
      ]);
      await page.locator('[data-status="playing"]').waitFor();
      const id = tableId(page);
      // Seats are drawn by lot, so the visitor may have to move first.
      const table = await rival.table(id);
      if (table.mine[0]?.seat === 1) {
        await page.locator('[data-action="0"]').click();
        await expectMoves(page, 1);
      }
      await page.getByRole("link", { name: "Lobby" }).click();
      tables.push({ id, rival });
    }
    const mine = card(page, "Your games");
    await mine.getByText("Their move").nth(1).waitFor();
    assert.deepEqual(await rowNames(mine), ["Caio", "Bia"]);
    assert.equal(await page.locator(".header-count").count(), 0);

    await tables[0]?.rival.act(tables[0].id, "4");
    await page.getByRole("img", { name: "1 game awaits you" }).waitFor();
    assert.deepEqual(await rowNames(mine), ["Bia", "Caio"]);

    await page.goto("/");
    await page.getByRole("link", { name: /Bia.*Your move/ }).waitFor();
    await assertAccessible(page);
    await page.getByRole("link", { name: /Bia.*Your move/ }).click();
    assert.equal(tableId(page), tables[0]?.id);
  });
});
