// Taps whatever each screen offers, so a new control or a new page is covered without a line here.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { GameInfo, Table, TableRequest, TournamentState } from "../src/api/types";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import { eventually } from "./support/eventually";
import { Presser } from "./support/presser";

const GAMES = readdirSync(join(process.env.TABULEIRO_SOURCE ?? "", "web/src/games"), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const PLAYER = { nickname: "ana", password: "correct horse" };

async function post<Reply = Table>(page: Page, path: string, data: object = {}): Promise<Reply> {
  const response = await page.request.post(`/api/v1${path}`, { data });
  assert(response.ok(), `${path}: ${await response.text()}`);
  return response.json();
}

/** Plays two actions, so that there is something to replay, and resigns every seat. */
async function finish(page: Page, start: Table): Promise<Table> {
  const path = `/tables/${start.id}`;
  let table = start;
  for (const _ of [1, 2]) {
    const { seat, n, legal } = table.mine.find((each) => each.legal.length > 0) ?? assert.fail();
    table = await post(page, `${path}/actions`, { seat, n, action: legal[0] });
  }
  while (table.status !== "over" && table.mine[0]) {
    table = await post(page, `${path}/resign`, { seat: table.mine[0].seat });
  }
  return table;
}

/** Leaves no game that would summon its host with a banner, and no tournament to count against them. */
async function windUp(page: Page, path: string): Promise<void> {
  const read = async (): Promise<TournamentState> =>
    (await page.request.get(`/api/v1${path}`)).json();
  // Each is refused if the tournament is over already.
  await page.request.post(`/api/v1${path}/end`, { data: {} });
  for (const { entrant } of (await read()).tournament.standings) {
    await page.request.post(`/api/v1${path}/remove`, { data: { entrant } });
  }
  await eventually(
    "the tournament's end",
    async () => (await read()).tournament.status !== "running",
  );
}

async function phoneAt(club: Club): Promise<[Page, Presser]> {
  // Some presses are rightly refused, such as sending an empty form.
  club.expectFailedRequests();
  const page = await club.visit("/healthz", PHONE);
  await post(page, "/guests", { name: "Ana" });
  return [page, await Presser.on(page)];
}

/** `landmarks` prove that the search went as deep as it should. */
function assertAllWorked({ faults, pressed }: Presser, landmarks: string[]): void {
  assert.deepEqual(faults, []);
  assert.deepEqual(
    landmarks.filter((each) => !pressed.includes(each)),
    [],
  );
}

browserSuite("every control answers a tap", (test) => {
  test("on the pages that a guest can walk to", async (club) => {
    const [, presser] = await phoneAt(club);
    await ApiClient.session(club.server.url, "/players", PLAYER);
    // Tables and tournaments change for good when they are used, so other tests make fresh ones.
    const seen = new Set(["/t/*", "/tournaments/*"]);
    for (const path of presser.reached.add("/").add("/claim").add("/nowhere")) {
      const kind = path.replace(/^(\/\w+)\/.+/, "$1/*");
      if (seen.has(kind)) continue;
      seen.add(kind);
      await presser.pressAll(kind, async () => path);
    }
    assertAllWorked(presser, ["/: Menu > Lobby"]);
  });

  test("in a player's account, and in a tournament that they host", async (club) => {
    const [page, presser] = await phoneAt(club);
    await post(page, "/players", PLAYER);
    await presser.pressAll("account", async () => {
      const { user } = await (await page.request.get("/api/v1/me")).json();
      if (!user?.nickname) await post(page, "/login", PLAYER);
      return "/nowhere";
    });

    let path = "";
    for (const stage of ["open", "started"]) {
      await presser.pressAll(`${stage} tournament`, async () => {
        if (path) await windUp(page, path);
        const terms = { name: "Cup", game: "velha", format: "round_robin", no_show: 3600 };
        const { tournament } = await post<{ tournament: { id: string } }>(
          page,
          "/tournaments",
          terms,
        );
        path = `/tournaments/${tournament.id}`;
        for (const name of ["Bia", "Caio"]) {
          await (await ApiClient.guest(club.server.url, name)).request(`${path}/join`, {});
        }
        if (stage === "started") await post(page, `${path}/start`);
        return path;
      });
    }
    assertAllWorked(presser, [
      "open tournament: Start the tournament",
      "started tournament: Games (CSV)",
    ]);
  });

  for (const game of GAMES) {
    test(`at a table of ${game}, in play and finished`, async (club) => {
      const [page, presser] = await phoneAt(club);
      const { games } = await new ApiClient(club.server.url).request<{ games: GameInfo[] }>(
        "/games",
      );
      const seats = Array<"me">(games.find(({ id }) => id === game)?.seats ?? 0).fill("me");
      const open = () => post(page, "/tables", { game, seats });
      await presser.pressAll("in play", async () => `/t/${(await open()).id}`);
      await presser.pressAll("finished", async () => `/t/${(await finish(page, await open())).id}`);
      assertAllWorked(presser, ["in play: More", "finished: More"]);
    });
  }

  test("at a table with someone at another screen", async (club) => {
    const [page, presser] = await phoneAt(club);
    const request: Partial<TableRequest> = { game: "lig4", seats: ["me", "open"] };
    const host = await ApiClient.guest(club.server.url, "Bia");
    await presser.pressAll(
      "waiting",
      async () => `/t/${(await post(page, "/tables", request)).id}`,
    );
    await presser.pressAll("invited", async () => {
      const { id } = await host.request<Table>("/tables", request);
      return `/t/${id}`;
    });
    await presser.pressAll("offered a draw", async () => {
      const { id } = await post(page, "/tables", request);
      const rival = await ApiClient.guest(club.server.url, "Caio");
      await rival.join(id);
      await rival.request(`/tables/${id}/chat`, { text: "Good luck" });
      await rival.request(`/tables/${id}/offer`, { seat: 1, kind: "draw" });
      return `/t/${id}`;
    });
    assertAllWorked(presser, ["offered a draw: Accept"]);
  });
});
