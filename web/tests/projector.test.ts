import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Invite, Table, TournamentState } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { button, expectText } from "./support/table-page";

const WALL = { viewport: { width: 1280, height: 720 } };

/** The person at `page`, through the API. */
async function clientOf(club: Club, page: Page): Promise<ApiClient> {
  const [cookie] = await page.context().cookies();
  return new ApiClient(club.server.url, cookie?.value);
}

async function resign(player: ApiClient, path: string): Promise<void> {
  const { table } = (await player.request<TournamentState>(path)).you;
  const seat = (await player.table(table ?? "")).mine[0]?.seat;
  await player.request(`/tables/${table}/resign`, { seat });
}

browserSuite("an evening's event", (test) => {
  test("goes from the form and the QR code through a restart to the podium", async (club) => {
    club.expectFailedRequests();
    const wall = await club.visit("/tournaments", { ...WALL, timezoneId: "America/Sao_Paulo" });
    const day = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
    await wall.getByLabel("Who may join").selectOption("invite");
    await wall.getByLabel("Start by itself").check();
    await wall.getByLabel("Start, in your local time").fill(`${day}T19:30`);
    await button(wall, "Create tournament").click();
    await wall.getByText("Starts in").waitFor();
    const path = new URL(wall.url()).pathname;
    const host = await clientOf(club, wall);
    const { starts_at } = (await host.request<TournamentState>(path)).tournament;
    assert.equal(starts_at, Date.parse(`${day}T22:30Z`));

    await wall.getByRole("link", { name: "Projector" }).click();
    const link = async () => (await host.request<Invite>(`${path}/invite`)).url;
    const oldLink = await link();
    await expectText(wall.locator(".wall-address"), oldLink);
    await host.request(`${path}/invite`, {});
    await expectText(wall.locator(".wall-address"), await link());

    const phone = await club.visit(path, PHONE);
    await phone.getByText("This tournament is by invitation").waitFor();
    await phone.goto(oldLink);
    await button(phone, "Join the tournament").click();
    await phone.getByText("or was replaced").waitFor();
    await phone.goto(await link());
    await phone.getByLabel("Your name").fill("<b>Zé</b>");
    await button(phone, "Join the tournament").click();
    await wall.getByText("<b>Zé</b>").waitFor();
    const ze = await clientOf(club, phone);
    await phone.close();

    const invite = new URL(await link()).searchParams.get("invite");
    const others = await Promise.all(
      ["Bia", "Caio", "Duda"].map((name) => ApiClient.guest(club.server.url, name)),
    );
    for (const other of others) await other.request(`${path}/join`, { invite });
    await assertAccessible(wall);
    await button(wall, "Start now").click();
    await wall.locator('[data-moves="0"]').nth(1).waitFor();

    await club.server.restart();
    const table = (await ze.request<TournamentState>(path)).you.table ?? "";
    await ze.act(table, "4");
    await wall.locator('[data-moves="1"]').waitFor();
    await assertAccessible(wall);
    await assertNoScrolling(wall);

    await host.request(`${path}/end`, {});
    for (const loser of others.slice(1)) await resign(loser, path);
    await wall.locator(".podium").waitFor();
    const step = (place: number) => wall.locator(`[data-place="${place}"] bdi`).allTextContents();
    assert.deepEqual(await step(1), ["<b>Zé</b>", "Bia"]);
    assert.deepEqual(await step(2), []);
    assert.deepEqual(await step(3), ["Caio", "Duda"]);
    await wall.getByRole("link", { name: "Back to the tournament" }).click();
    await wall.getByText("Final standings").waitFor();
  });

  test("pages through the boards, and shows a host who plays no more than a stranger", async (club) => {
    const wall = await club.visit("/nowhere", PHONE);
    await wall.request.post("/api/v1/guests", { data: { name: "Host" } });
    const host = await clientOf(club, wall);
    const terms = { game: "war", format: "swiss" };
    const { id } = (await host.request<TournamentState>("/tournaments", terms)).tournament;
    const path = `/tournaments/${id}`;
    await host.request(`${path}/join`, {});
    for (let count = 0; count < 11; count++) {
      await (await ApiClient.guest(club.server.url, `Pupil ${count}`)).request(`${path}/join`, {});
    }
    const { you } = await host.request<TournamentState>(`${path}/start`, {});

    const seen = new Map<string, Table>();
    wall.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(String(payload));
        if (message.type === "table") seen.set(message.table.id, message.table);
      }),
    );
    await wall.goto(`${path}/projector`);
    await button(wall, "Boards: stay on this page").tap();
    await eventually("every board", async () => {
      await wall.locator("[data-moves]").first().waitFor();
      await button(wall, "Boards: next page").tap();
      return seen.size === 6;
    });
    assert((await wall.locator(".wall-position").count()) < 6);
    const stranger = await new ApiClient(club.server.url).table(you.table ?? "");
    assert.notDeepEqual((await host.table(stranger.id)).view, stranger.view);
    assert.deepEqual(seen.get(stranger.id)?.view, stranger.view);
    await assertNoScrolling(wall);
  });
});
