import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { TableRequest } from "../src/api/types";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, PHONE } from "./support/club";
import { button, tableId, visitNewTable } from "./support/table-page";
import { coveredBy, cutOffTexts, resize } from "./support/touch";

const NARROW = { width: 320, height: 568 };
const ON_ITS_SIDE = { width: 740, height: 360 };
const SHEET_SIZES = [
  NARROW,
  ON_ITS_SIDE,
  { width: 390, height: 720 },
  { width: 768, height: 1024 },
  { width: 1024, height: 600 },
  { width: 1024, height: 700 },
];

const CLOCK = { initial: 600, increment: 0 };
const LABELS_AND_NAMES =
  "button, .button, .choice, .player-name, .war-purse h2, .dino-score, .dino-next p";

async function openTable(page: Page, data: Partial<TableRequest>): Promise<string> {
  const reply = await page.request.post("/api/v1/tables", { data });
  assert(reply.ok(), await reply.text());
  const { id } = await reply.json();
  await page.goto(`/t/${id}`);
  await page.locator(".table-screen").waitFor();
  return id;
}

browserSuite("small screens", (test) => {
  test("the menu names every page, and switches the language and the theme", async (club) => {
    const page = await club.visit("/", PHONE);
    const pages = { Lobby: "/lobby", Tournaments: "/tournaments", Players: "/players", Games: "/" };
    for (const [name, path] of Object.entries(pages)) {
      await button(page, "Club menu").tap();
      await page.getByRole("dialog").getByText(name, { exact: true }).tap();
      await page.getByRole("dialog").waitFor({ state: "detached" });
      assert.equal(new URL(page.url()).pathname, path);
    }
    await button(page, "Club menu").tap();
    await assertAccessible(page);
    await page.getByText("Dark theme").tap();
    await page.getByRole("combobox", { name: "Language" }).selectOption("Português");
    await page.locator('html[data-theme="dark"]').getByText("Tema claro").waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("the open chat leaves the turn, the clocks and an offer in sight", async (club) => {
    const rival = await ApiClient.guest(club.server.url, "Bia");
    const page = await visitNewTable(club, { game: "velha", seats: ["me", "me"] }, PHONE);
    const hidden: string[] = [];
    for (const game of ["lig4", "war", "dino"]) {
      const bots = game === "dino" ? (["bot:0", "bot:0"] as const) : [];
      await openTable(page, { game, seats: ["me", "open", ...bots], clock: CLOCK });
      await rival.join(tableId(page));
      await page.locator('[data-status="playing"]').waitFor();
      await button(page, "Chat").tap();
      if (game !== "dino") {
        await rival.request(`/tables/${tableId(page)}/offer`, { kind: "draw", seat: 1 });
        await page.locator(".offer").waitFor();
      }
      for (const size of SHEET_SIZES) {
        await resize(page, size);
        const covered = await coveredBy(page, ".chat", ".status, .clock, .offer, .table-actions");
        hidden.push(...covered.map((part) => `${game}, ${size.width} x ${size.height}: ${part}`));
        await assertNoScrolling(page);
        if (game !== "dino") assert.deepEqual(await coveredBy(page, ".offer", ".chat-button"), []);
      }
    }
    assert.deepEqual(hidden, []);
  });

  for (const locale of ["en-US", "pt-BR"]) {
    test(`no label and no bot's name is cut off in ${locale}`, async (club) => {
      const rival = await ApiClient.guest(club.server.url, "Bia");
      const options = { ...PHONE, locale };
      const page = await visitNewTable(club, { game: "velha", seats: ["me", "me"] }, options);
      const cut: string[] = [];

      async function look(screen: string) {
        for (const size of [NARROW, ON_ITS_SIDE]) {
          await resize(page, size);
          const texts = await cutOffTexts(page, LABELS_AND_NAMES);
          cut.push(...texts.map((text) => `${screen}, ${size.width} px: ${text}`));
        }
      }

      const tables: Partial<TableRequest>[] = [
        { game: "reversi", seats: ["me", "bot:10"], clock: CLOCK },
        { game: "lig4", seats: ["me", "open"] },
        { game: "war", seats: ["me", "bot:10"], clock: CLOCK },
        { game: "dino", seats: ["me", "bot:10", "bot:10", "bot:10"] },
      ];
      for (const table of tables) {
        const id = await openTable(page, table);
        if (table.seats?.includes("open")) {
          await rival.join(id);
          await page.locator('[data-action="3"]').tap();
          await page.locator('[data-moves="1"]').waitFor();
        }
        await look(`${table.game}`);
        await page.request.post(`/api/v1/tables/${id}/resign`, { data: { seat: 0 } });
        if (table.game !== "dino") await page.locator('[data-tone="result"]').waitFor();
        await look(`${table.game}, resigned`);
      }

      for (const path of ["/lobby", "/tournaments", "/players", "/ladder", "/analysis", "/"]) {
        await page.goto(path, { waitUntil: "networkidle" });
        await page.locator("main h1").waitFor();
        await look(path);
      }
      for (const opener of await page.locator(".game-card button, header button").all()) {
        await opener.tap();
        await look(await page.locator("dialog h2").innerText());
        await page.keyboard.press("Escape");
      }
      assert.deepEqual(cut, []);
    });
  }
});
