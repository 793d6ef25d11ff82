// The choice between a game's classic rules and its variant, in the forms that make a table.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Challenge, OwnTable, Table, TournamentState } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { makeBot } from "./support/example-bot";
import { button, chooseGame, tableId } from "./support/table-page";

const ACCOUNT = { nickname: "ana", password: "correct horse" };

/** A guest who has finished a classic Medium War. */
async function veteran(club: Club): Promise<Page> {
  const page = await club.visit("about:blank", PHONE);
  const { token } = await (await page.request.post("/api/v1/guests", { data: {} })).json();
  const api = new ApiClient(club.server.url, token);
  const { id, options } = await api.createTable({ game: "war", seats: ["me", "open"] });
  assert.equal(options.figures, "classic");
  const rival = await ApiClient.guest(club.server.url);
  await rival.join(id);
  await rival.request(`/tables/${id}/resign`, { seat: 1 });
  return page;
}

async function expectChosen(page: Page, name: string): Promise<void> {
  const settled = page.locator('[aria-busy="false"]');
  await settled.getByRole("radio", { name, checked: true }).waitFor();
}

browserSuite("classic rules and variants", (test) => {
  test("a finished game brings a suggestion, which outlasts a login but not a choice", async (club) => {
    await ApiClient.session(club.server.url, "/players", ACCOUNT);
    const page = await veteran(club);
    await page.request.post("/api/v1/login", { data: ACCOUNT });
    await page.goto("/");
    await chooseGame(page, "Dino World");
    await expectChosen(page, "Classic");
    await button(page, "Close").tap();

    await chooseGame(page, "Medium War");
    await expectChosen(page, "Legends");
    await page.getByText("Try this!").waitFor();
    await assertAccessible(page);
    const stored = page.waitForResponse("**/me/preferences/war");
    await page.getByRole("radio", { name: "Classic" }).check();
    await stored;
    await page.reload();
    await chooseGame(page, "Medium War");
    await expectChosen(page, "Classic");
  });

  test("quick pairing seats those who ask for the same rules", async (club) => {
    const [classic, legends] = [await club.visit("/lobby"), await club.visit("/lobby")];
    const page = await veteran(club);
    await page.goto("/lobby");
    for (const seeker of [classic, legends, page]) {
      await seeker.getByRole("radio", { name: "Medium War" }).check();
      await expectChosen(seeker, seeker === page ? "Legends" : "Classic");
      if (seeker === legends) await seeker.getByRole("radio", { name: "Legends" }).check();
      await button(seeker, "Find an opponent").click();
    }
    for (const seeker of [legends, page]) await seeker.locator(".table-screen").waitFor();
    assert.equal(tableId(page), tableId(legends));
    const table: Table = await new ApiClient(club.server.url).table(tableId(page));
    assert.equal(table.options.figures, "legends");
  });

  test("a challenge suggests the variant to a person, and never to a bot account", async (club) => {
    const bot = new ApiClient(club.server.url, await makeBot(club.server.url, "robo"));
    await bot.request("/me/games?wait=1");
    const page = await veteran(club);
    await page.request.post("/api/v1/players", { data: ACCOUNT });
    for (const [nickname, rules] of Object.entries({ roboOwner: "Legends", robo: "Classic" })) {
      await page.goto(`/players/${nickname}`);
      await button(page, `Challenge ${nickname}`).tap();
      await page.getByRole("radio", { name: "Medium War" }).check();
      await expectChosen(page, rules);
    }
    const sent = page.waitForResponse("**/api/v1/challenges");
    await button(page, "Send the challenge").tap();
    await sent;
    const { incoming } = await bot.request<{ incoming: Challenge[] }>("/me/challenges");
    assert.equal(incoming[0]?.options.figures, "classic");
  });

  test("a rated challenge, its rematch and a tournament keep the variant", async (club) => {
    const signUp = (nickname: string) =>
      ApiClient.session(club.server.url, "/players", { ...ACCOUNT, nickname });
    const [ana, bia] = [await signUp("ana"), await signUp("bia")];
    const terms = { game: "war", options: { figures: "legends" } };
    const running = () =>
      eventually("a game", async () => {
        const { games } = await ana.request<{ games: OwnTable[] }>("/me/games");
        return games[0];
      });
    const asked = { ...terms, to: "bia", starter: "challenger", rated: true };
    const { challenge } = await ana.request<{ challenge: Challenge }>("/challenges", asked);
    await bia.request(`/challenges/${challenge.id}/accept`, {});
    const { id } = await running();
    for (const player of [ana, bia]) await player.act(id, "buy 0");
    await bia.request(`/tables/${id}/resign`, { seat: 1 });
    await ana.request(`/tables/${id}/offer`, { seat: 0, kind: "rematch" });
    await bia.request(`/tables/${id}/accept`, { seat: 1, kind: "rematch" });
    const rematch = await running();
    assert.deepEqual([rematch.options, rematch.rated], [terms.options, true]);
    await bia.request(`/tables/${rematch.id}/resign`, { seat: 0 });

    const held = { ...terms, format: "round_robin", pause: 0 };
    const { tournament } = await ana.request<TournamentState>("/tournaments", held);
    for (const player of [ana, bia]) await player.request(`/tournaments/${tournament.id}/join`, {});
    await ana.request(`/tournaments/${tournament.id}/start`, {});
    const paired = await running();
    assert.deepEqual([paired.options, paired.tournament], [terms.options, tournament.id]);
  });

  test("the pages of the rules and of the ladder switch between them", async (club) => {
    const page = await club.visit("/ladder/war", PHONE);
    await page.getByRole("radio", { name: "Legends" }).check();
    await page.waitForURL("**/ladder/war-legends");
    await page.getByText("No bot has entered this game yet.").waitFor();

    await page.goto("/rules/dino");
    await page.getByRole("radio", { name: "Expedition" }).check();
    await page.getByRole("heading", { name: "Bump a rival" }).waitFor();
    await button(page, "Play").first().tap();
    await page
      .getByRole("dialog")
      .getByRole("radio", { name: "Expedition", checked: true })
      .waitFor();
  });
});
