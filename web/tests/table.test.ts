import assert from "node:assert/strict";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite } from "./support/club";
import {
  button,
  chooseGame,
  chooseMode,
  expectHeadline,
  expectMoves,
  expectText,
  inviteLink,
  playInTurns,
  seatFriends,
  startGame,
  tableId,
} from "./support/table-page";

browserSuite("at a table", (test) => {
  test("the invite has a link to copy, a QR code and a word on its reach", async (club) => {
    const page = await club.visit("/", { permissions: ["clipboard-read", "clipboard-write"] });
    await startGame(page, "Lig4", "online");
    assert.match(await inviteLink(page), /\?invite=/);
    await page.waitForURL(await inviteLink(page));
    assert(await page.getByRole("img", { name: "QR code" }).isVisible());
    assert(await page.getByText("make run ARGS=--lan").isVisible());

    // Plain http on a local network has no clipboard API.
    await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
    await button(page, "Copy link").click();
    await button(page, "Copied!").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

    await button(page, "Cancel").click();
    await expectHeadline(page, "Game cancelled");
  });

  test("a third visitor watches and cannot move", async (club) => {
    const ana = await ApiClient.guest(club.server.url, "Ana");
    const { id } = await ana.createTable({ game: "velha", seats: ["me", "open"] });
    const watcher = await club.visit(`/t/${id}`);
    await watcher.getByText("Ana invites you to play").waitFor();
    await (await ApiClient.guest(club.server.url, "Bia")).join(id);
    await ana.act(id, "4");

    await expectHeadline(watcher, "Bia to play");
    assert(await watcher.getByText("You are watching.").isVisible());
    assert.equal(await watcher.locator("[data-action]").count(), 0);
    assert.equal(await button(watcher, "Resign").count(), 0);
  });

  test("a watch link gives no seat, and a table without spectators says so", async (club) => {
    club.expectFailedRequests();
    const host = await club.visit();
    await chooseGame(host, "Lig4");
    await host.getByLabel("Who can watch").selectOption("No spectators");
    await chooseMode(host, "online");
    const invite = await inviteLink(host);
    await button(host, "More").click();
    const watchLink = await host.getByLabel("Watch link").inputValue();
    assert.equal(watchLink, `${club.server.url}/t/${tableId(host)}`);
    await assertAccessible(host);

    const other = await club.visit(watchLink);
    await other.getByText("kept for whoever has the invite").waitFor();
    assert.equal(await button(other, "Join the game").count(), 0);
    await other.goto(invite.slice(0, -1));
    await button(other, "Join the game").click();
    await other.getByText("This invite link is incomplete.").first().waitFor();

    await (await ApiClient.guest(club.server.url)).accept(invite);
    await expectText(other.locator("h1"), "This table is private");
    await assertAccessible(other);
    await host.waitForURL(watchLink);
  });

  test("a refresh keeps the seat, and resigning asks first", async (club) => {
    const [host, friend] = await seatFriends(club, "Lig4");
    await playInTurns([host], "4");
    await friend.reload();
    await playInTurns([friend], "3");
    await expectMoves(host, 2);

    await button(host, "Resign").click();
    await button(host, "Keep playing").click();
    assert.equal((await new ApiClient(club.server.url).table(tableId(host))).status, "playing");

    await button(host, "Resign").click();
    await host.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expectHeadline(friend, "You won!");
    await expectText(host.locator(".status-notice"), "By resignation.");
  });

  test("a name with markup stays text", async (club) => {
    const name = "<b>Zé</b>";
    const host = await club.visit();
    await chooseGame(host, "Tic-tac-toe");
    await host.getByLabel("Your name").fill(name);
    await chooseMode(host, "online");
    const friend = await club.visit(await inviteLink(host));
    await friend.getByText(`${name} invites you to play`).waitFor();
    await button(friend, "Join the game").click();

    await expectHeadline(friend, `${name} to play`);
    await expectText(host.locator(".player strong").first(), name);
    assert.equal(await friend.locator("main b").count(), 0);
  });

  test("a refusal is explained in the visitor's language", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/", { locale: "pt-BR" });
    await button(page, "Jogar Lig4").click();
    await page.getByLabel("Seu nome").fill("A\u0007na");
    await page.locator('[data-mode="bots"]').click();
    await expectText(
      page.getByRole("alert"),
      "O nome pode ter até 40 caracteres, sem caracteres de controle.",
    );
  });

  test("an unknown table or page says so and leads home", async (club) => {
    const page = await club.visit("/t/AAAAAAAAAAAA");
    await expectText(page.locator("h1"), "Nothing on this square");
    await page.goto("/nowhere");
    await page.getByRole("link", { name: "See the games" }).click();
    await button(page, "Play Reversi").waitFor();
    assert.equal(new URL(page.url()).pathname, "/");
  });
});
