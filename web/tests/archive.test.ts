// Filling the archive, at the shell and in the browser, and the explorer that reads it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { ApiClient } from "./support/api-client";
import { assertArchiveSurvivesAKill, explore } from "./support/archive";
import { browserSuite, type Club, PHONE } from "./support/club";
import { assertFitsWidth } from "./support/club-pages";
import { tabuleiro } from "./support/run";
import { Server } from "./support/server";
import { button, expectText } from "./support/table-page";

const PASSWORD = "correct horse";
const TIGER = [56, 64, 33, 34, 43, 46];

function wthorGame(black: number, white: number, discs: number, moves: number[]): Buffer {
  return Buffer.from([
    0,
    0,
    black,
    0,
    white,
    0,
    discs,
    discs,
    ...moves,
    ...Array(60 - moves.length).fill(0),
  ]);
}

/** Two games and a bad one between them, their players' names, and a note. */
function writeWthor(folder: string): string[] {
  const header = (games: number, names: number) =>
    Buffer.from([20, 21, 1, 1, games, 0, 0, 0, names, 0, 0xe5, 7, 8, 0, 0, 0]);
  const names = ["<b>Ana</b>", "Bia", "Caio"].map((name) => Buffer.from(name.padEnd(20, "\0")));
  const files = {
    "NOTE.txt": [Buffer.from("These came from the federation.\nKeep them together.\n")],
    "WTH.JOU": [header(0, 3), ...names],
    "WTH_2021.wtb": [
      header(3, 0),
      wthorGame(0, 1, 40, TIGER),
      wthorGame(0, 1, 40, [56, 11]),
      wthorGame(2, 1, 20, TIGER),
    ],
  };
  return Object.entries(files).map(([name, parts]) => {
    writeFileSync(join(folder, name), Buffer.concat(parts));
    return join(folder, name);
  });
}

function importWthor({ server: { data } }: Club, ...more: string[]) {
  return tabuleiro("archive", "import", "reversi", ...writeWthor(data), ...more, "--data", data);
}

async function openExplorer(club: Club, fragment: string): Promise<Page> {
  const page = await club.visit(`/analysis#${fragment}`, PHONE);
  await page.getByRole("radio", { name: "Explorer" }).check();
  return page;
}

browserSuite("the archive and the explorer", (test) => {
  test("the command takes a folder's files, names what it skips, and is backed up", async (club) => {
    const first = importWthor(club);
    assert.equal(first.stdout, "Added 2 games; 0 already in the archive; 1 skipped\n");
    assert.match(first.stderr, /WTH_2021.wtb, game 2, byte 84: move 2: "a1"/);
    assert.match(first.stderr, /NOTE.txt, in which no game could be read/);
    assert.match(first.stderr, /#\] 100%/);
    assert.equal(first.status, 0);

    const second = importWthor(club, join(club.server.data, "missing.wtb"));
    assert.match(second.stdout, /^Added 0 games; 2 already/);
    assert.match(second.stderr, /missing.wtb cannot be read/);
    assert.equal(second.status, 1);

    const data = join(club.server.data, "copy");
    assert.equal(tabuleiro("backup", data, "--data", club.server.data).status, 0);
    const restored = await Server.start([], { data });
    try {
      const { moves } = await explore(restored.url, { game: "reversi", log: ["c4"] });
      assert.deepEqual(moves, [{ action: "e3", same: [], games: 2, wins: 1, draws: 0, losses: 1 }]);
    } finally {
      await restored.dispose();
    }
  });

  test("an import lets moves through, and is completed after kill -9", ({ server }) =>
    assertArchiveSurvivesAKill(server.url, ["--data", server.data], server.data));

  test("the explorer is closed at a rated game's position, and for an exam", async (club) => {
    const { url } = club.server;
    const signUp = (nickname: string) =>
      ApiClient.session(url, "/players", { nickname, password: PASSWORD });
    const [ana, bia] = [await signUp("ana"), await signUp("bia")];
    const { id } = await ana.createTable({ game: "lig4", seats: ["me", "open"], rated: true });
    await bia.join(id);
    const log = [..."112233"];
    for (const [index, action] of log.entries()) await (index % 2 ? bia : ana).act(id, action);
    const question = { game: "lig4", source: "club", log };
    await assert.rejects(explore(url, question), /no_assistance/);

    await ana.act(id, "4");
    assert.equal((await explore(url, question)).moves[0]?.wins, 1);
    await bia.request("/me/delete", { password: PASSWORD });
    const names = (await explore(url, question)).examples[0]?.players.map(({ name }) => name);
    assert.deepEqual(names, ["ana", ""]);

    await makeAdmin(club.server, "ana");
    await ana.request("/admin/club", { assistance: false });
    await assert.rejects(explore(url, question), /assistance_off/);
  });

  test("a player follows an opening and opens a game as their board is turned", async (club) => {
    importWthor(club);
    const page = await openExplorer(club, "game=reversi&log=c4.e3.f6.e6");
    await button(page, "Play f5. 2 games: 1 won, 0 drawn, 1 lost").tap();
    await expectText(page.locator(".explorer-opening"), "Opening: Tiger");
    await assertAccessible(page);
    await assertFitsWidth(page);

    await page.getByRole("link", { name: "<b>Ana</b> × Bia" }).tap();
    await expectText(page.locator(".study-players"), "<b>Ana</b> × Bia");
    assert.match(page.url(), /log=c4.e3.f6.e6.f5.c5&.*at=5/);
    assert(await page.getByRole("radio", { name: "Moves" }).isChecked());

    await page.getByRole("radio", { name: "Explorer" }).check();
    await page.getByRole("radio", { name: "Club" }).check();
    await page.getByText("Play one, and it will show up here.").waitFor();
  });

  test("an admin fills the archive and empties it, and the log tells", async (club) => {
    const page = await club.visit("/", PHONE);
    await page.request.post("/api/v1/players", { data: { nickname: "iara", password: PASSWORD } });
    await makeAdmin(club.server, "iara");
    await page.goto("/admin/archive");
    await page.locator("input[type=file]").setInputFiles(writeWthor(club.server.data));
    await page.getByText("Added: 2 games. Already here: 0. Skipped: 1.").waitFor();
    await page.getByText("Game 2: at move 2, “a1” is not legal there.").waitFor();
    await page.getByText("No game could be read in it.").waitFor();
    await page.getByText("The archive holds 2 games.").waitFor();
    await assertAccessible(page);
    await assertFitsWidth(page);
    const { examples } = await explore(club.server.url, { game: "reversi" });
    assert.equal(examples[0]?.players[0].name, "Caio");

    await button(page, "Empty the archive").click();
    await page.getByRole("dialog").getByRole("button", { name: "Empty the archive" }).click();
    await page.getByText("The archive holds 0 games.").waitFor();
    await page.getByRole("link", { name: "Log", exact: true }).click();
    await page.getByText("added games to the archive from WTH_2021.wtb").waitFor();
  });
});
