import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Ladder, OwnTable, Table } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin, makeClass } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { assertFitsWidth } from "./support/club-pages";
import { eventually } from "./support/eventually";
import { makeBot } from "./support/example-bot";
import { Server } from "./support/server";
import { button } from "./support/table-page";

async function enter(server: Server, nickname: string, game: string): Promise<ApiClient> {
  const bot = new ApiClient(server.url, await makeBot(server.url, nickname));
  await bot.request(`/ladder/${game}/enter`, {});
  return bot;
}

async function awaitGame(bot: ApiClient): Promise<Table> {
  while (true) {
    const [own] = (await bot.request<{ games: OwnTable[] }>("/me/games?wait=1")).games;
    if (own) return bot.table(own.id);
  }
}

/** Plays the first legal action until the game is over. */
async function playOut(bot: ApiClient, id: string): Promise<void> {
  for (let table = await bot.table(id); table.status !== "over"; ) {
    const action = table.mine[0]?.legal[0];
    table = await (action
      ? bot.act(id, action)
      : bot.request<Table>(`/tables/${id}?after=${table.revision}&wait=5`));
  }
}

describe("the ladder", { timeout: 60_000 }, () => {
  it("seats a lone bot in every game, and carries its games through a restart", async () => {
    const server = await Server.start();
    try {
      const ids = ["velha", "lig4", "reversi", "dino", "war", "dino-expedition", "war-legends"];
      const bots = await Promise.all(
        ids.map((id) => enter(server, `${id.replace("-", "")}Bot`, id)),
      );
      const tables = await Promise.all(bots.map(awaitGame));
      assert.deepEqual(
        tables.map(({ opening, seats }) => `${opening} ${seats.length}`),
        ["random 2", "random 2", "random 2", "usual 4", "usual 2", "usual 4", "usual 2"],
      );
      assert.deepEqual(
        tables.slice(3).map(({ options }) => options.map ?? options.figures),
        ["classic", "classic", "expedition", "legends"],
      );
      await server.restart();
      const [bot, table] = [bots[0] as ApiClient, tables[0] as Table];
      await playOut(bot, table.id);
      const [row] = (await bot.request<Ladder>("/ladder/velha")).standings;
      assert.equal(row && row.wins + row.draws + row.losses, 1);
      assert.deepEqual((await awaitGame(bot)).mine[0]?.seat, 1);
    } finally {
      await server.dispose();
    }
  });

  it("shows a class's ladder to its members, their bots and admins alone", async (test) => {
    const server = await Server.start();
    test.after(() => server.dispose());
    const bot = await enter(server, "robo", "velha");
    await awaitGame(bot);
    const form = (nickname: string) => ({ nickname, password: "correct horse" });
    const pupil = await ApiClient.session(server.url, "/login", form("roboOwner"));
    const teacher = await ApiClient.session(server.url, "/players", form("iara"));
    const stranger = await ApiClient.session(server.url, "/players", form("bia"));
    await makeAdmin(server, "iara");
    const id = await makeClass(teacher, server.url, "5A", "Ana Lima");
    await teacher.request(`/admin/classes/${id}/members`, { nickname: "roboOwner" });
    await teacher.request("/admin/ladder", { class: id });

    const look = (viewer: ApiClient) => viewer.request<Ladder>("/ladder/velha");
    for (const insider of [pupil, bot, teacher]) {
      const { hidden, settings, standings } = await look(insider);
      assert.deepEqual([hidden, settings.class?.name, standings.length], [false, "5A", 1]);
    }
    await teacher.request(`/admin/classes/${id}/members/roboOwner/remove`, {});
    await eventually("the pupil's leaving", async () => (await look(pupil)).hidden);
    for (const outsider of [bot, stranger, new ApiClient(server.url)]) {
      const { hidden, settings, standings, games } = await look(outsider);
      assert.deepEqual([hidden, settings.class, standings, games], [true, null, [], []]);
      await assert.rejects(outsider.request("/ladder/velha/standings.csv"), /403 .*not_in_class/);
    }
  });
});

browserSuite("the ladder's page", (test) => {
  test("follows a bot from its entry to its first result, and an admin's orders", async (club) => {
    const page = await club.visit("/players", PHONE);
    await page.getByRole("link", { name: "Bot ladder" }).click();
    await page.getByRole("radio", { name: "Reversi" }).check();
    await page.waitForURL("**/ladder/reversi");
    await page.getByText("No bot has entered this game yet.").waitFor();
    assert.equal(await button(page, "Pause").count(), 0);

    const bot = await enter(club.server, "robo", "reversi");
    const { id } = await awaitGame(bot);
    await page.getByText("Playing now").waitFor();
    await bot.request("/ladder/reversi/leave", {});
    await bot.request(`/tables/${id}/resign`, { seat: 0 });
    const row = page.getByRole("row", { name: /robo has left by roboOwner .* 1\slost/ });
    await row.waitFor();
    await assertAccessible(page);
    await assertFitsWidth(page);
    await page.getByRole("link", { name: /robo lost −\d+ Level \d won/ }).click();
    await page.waitForURL(`**/t/${id}`);

    const header = async () =>
      (await (await page.request.get("/api/v1/ladder/reversi/standings.csv")).text()).split(
        "\n",
      )[0];
    assert.match((await header()) ?? "", /,state$/);
    const data = { nickname: "iara", password: "correct horse" };
    await page.request.post("/api/v1/players", { data });
    await makeAdmin(club.server, "iara");
    assert.match((await header()) ?? "", /,state,owner_name$/);

    await page.request.post("/api/v1/admin/classes?name=5A", { data: "name\nAna Lima\n" });
    await page.goto("/ladder/reversi");
    await button(page, "Pause").click();
    await page.getByText("The ladder is paused").waitFor();
    const outsider = await club.visit("/ladder/reversi", PHONE);
    await outsider.getByRole("row", { name: /roboOwner/ }).waitFor();
    await page.getByLabel("Whose bots play").selectOption("5A");
    await outsider.getByText("the ladder belongs to one class").waitFor();
    assert.doesNotMatch(await outsider.locator("main").innerText(), /robo|5A/);
    await assertAccessible(outsider);
    await page.getByText("Only bots from the class 5A play.").waitFor();
    await row.waitFor({ state: "detached" });
    await page.getByLabel("Whose bots play").selectOption("The whole club");
    await row.waitFor();
    await outsider.getByRole("row", { name: /roboOwner/ }).waitFor();
    await assertAccessible(page);
    await button(page, "Start afresh").click();
    await page.getByRole("dialog").getByRole("button", { name: "Start afresh" }).click();
    await page.getByText("No games yet.").waitFor();
    await page.goto("/admin/log");
    await page.getByText("limited the ladder to the class 5A").waitFor();
  });
});
