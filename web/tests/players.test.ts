import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Locator, Page } from "playwright-core";
import type { Table } from "../src/api/types";
import { assertAccessible } from "./support/accessibility";
import { ApiClient } from "./support/api-client";
import { browserSuite, type Club, PHONE } from "./support/club";
import {
  button,
  chooseGame,
  chooseMode,
  expectHeadline,
  expectText,
  inviteLink,
  playInTurns,
  startGame,
  tableId,
} from "./support/table-page";
import { coveredBy } from "./support/touch";

const PASSWORD = "correct horse";
const MARKUP = "<b>Zé</b>";
const FIRST_SEAT_WINS = "0 3 1 4 2";

/** Runs the program on the server's data folder and returns what it printed. */
function tabuleiro(club: Club, words: string[], input = ""): string {
  const { data } = club.server;
  const options = { input, cwd: data, encoding: "utf8" } as const;
  return execFileSync(process.env.TABULEIRO ?? "", [...words, "--data", data], options);
}

/** Posts to the API with the page's cookies. */
async function post<Reply>(page: Page, path: string, data: object): Promise<Reply> {
  const response = await page.request.post(`/api/v1${path}`, { data });
  assert(response.ok(), await response.text());
  return response.json();
}

async function visitAs(club: Club, nickname: string, options = {}): Promise<Page> {
  const page = await club.visit("about:blank", options);
  await post(page, "/players", { nickname, password: PASSWORD });
  await page.goto("/");
  return page;
}

/** Fills fields by their labels and submits with Enter. */
async function submit(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await page.keyboard.press("Enter");
}

async function signUp(page: Page, nickname: string): Promise<void> {
  await button(page, "Log in").click();
  await page.getByLabel("Create an account").check();
  await submit(page, { Nickname: nickname, Password: PASSWORD });
  await button(page, `Account of ${nickname}`).waitFor();
}

/** What the setup dialog offers as "Your name". Types `next` there, if given. */
async function ownName(page: Page, next?: string): Promise<string> {
  await chooseGame(page, "Tic-tac-toe");
  const field = page.getByLabel("Your name");
  const name = await field.inputValue();
  if (next) await field.fill(next);
  await button(page, "Close").click();
  return name;
}

async function beat(page: Page, id: string, rival: ApiClient): Promise<void> {
  for (const [turn, action] of FIRST_SEAT_WINS.split(" ").entries()) {
    if (turn % 2 === 1) await rival.act(id, action);
    else await post(page, `/tables/${id}/actions`, { seat: 0, n: turn / 2, action });
  }
}

function totals(page: Page): Locator {
  return page.locator(".profile-head .tally");
}

async function assertFitsAndIsAccessible(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize()?.width);
  await assertAccessible(page);
}

browserSuite("players", (test) => {
  test("a guest signs up mid-game and wins; a name in markup stays text", async (club) => {
    const page = await club.visit();
    await startGame(page, "Tic-tac-toe", "online");
    const rival = await ApiClient.guest(club.server.url, MARKUP);
    await rival.accept(await inviteLink(page));
    await signUp(page, "ana");
    await beat(page, tableId(page), rival);
    await expectHeadline(page, "You won!");

    await button(page, "Account of ana").click();
    await page.getByRole("link", { name: "My profile" }).click();
    await expectText(totals(page), "Wins1Draws0Losses0");
    await expectText(page.locator(".past-game small"), `against ${MARKUP} (guest)`);
    await page.locator(".past-game").click();
    await expectText(page.locator(".player strong").last(), MARKUP);
    assert.equal(await page.locator("b", { hasText: "Zé" }).count(), 0);

    const invited = await rival.createTable({ game: "velha", seats: ["me", "open"] });
    await page.goto(`/t/${invited.id}`);
    await page.locator(".invite-card").getByText(MARKUP).waitFor();

    await page.goto(`/players?search=${encodeURIComponent(MARKUP)}`);
    await page.getByText("No player matches that search.").waitFor();
    assert.equal(await page.getByRole("searchbox").inputValue(), MARKUP);
  });

  test("an account is made, has its password changed, and is deleted", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/", PHONE);
    await button(page, "Log in").click();
    await page.getByLabel("Create an account").check();
    await submit(page, { Nickname: "ana", "Name (optional)": MARKUP, Password: PASSWORD });
    await page.getByRole("alert").getByText("starts with a letter").waitFor();
    await assertFitsAndIsAccessible(page);
    await submit(page, { "Name (optional)": "Ana Luz" });

    await button(page, "Account of ana").click();
    assert.equal(await page.evaluate(() => document.cookie), "");
    await button(page, "Change password").click();
    await submit(page, { "Current password": "a guess", "New password": "battery staple" });
    await page.getByRole("alert").getByText("not your current password").waitFor();
    await submit(page, { "Current password": PASSWORD, "New password": "battery staple" });
    await page.getByText("Password changed.").waitFor();
    await button(page, "Log out").click();

    await button(page, "Log in").click();
    await submit(page, { Nickname: "ana", Password: PASSWORD });
    await page.getByRole("alert").getByText("Wrong nickname or password").waitFor();
    await submit(page, { Password: "battery staple" });
    await button(page, "Account of ana").click();
    await button(page, "Delete account").click();
    await assertAccessible(page);
    await submit(page, { Password: PASSWORD });
    await page.getByRole("alert").getByText("not your current password").waitFor();
    await submit(page, { Password: "battery staple" });
    await button(page, "Log in").waitFor();
    await page.goto("/players/ana");
    await page.getByText("No player has that nickname").waitFor();
  });

  test("a log-out on the home page forgets the choices of parts that it never loaded", async (club) => {
    const page = await visitAs(club, "ana");
    const key = "tabuleiro.chat.authors";
    await page.evaluate((name) => localStorage.setItem(name, '["bia"]'), key);
    await button(page, "Account of ana").click();
    await button(page, "Log out").click();
    await button(page, "Log in").waitFor();
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), "null");
  });

  test("a remembered name lasts as long as its account is the device's, in every tab", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit();
    await ownName(page, "Ana Luz");
    await signUp(page, "ana");
    assert.equal(await ownName(page, "Aninha"), "");
    const tab = await club.openTab(page.context(), "/");
    await button(tab, "Account of ana").waitFor();
    assert.equal(await ownName(tab), "Aninha");

    await button(page, "Account of ana").click();
    await button(page, "Log out").click();
    await tab.getByLabel("Log in", { exact: true }).waitFor();
    await tab.reload();
    assert.deepEqual([await ownName(page), await ownName(tab)], ["", ""]);

    await signUp(page, "bia");
    await button(tab, "Account of bia").waitFor();
    await ownName(page, "Bia Reis");
    await button(page, "Account of bia").click();
    await button(page, "Delete account").click();
    await submit(page, { Password: PASSWORD });
    await button(page, "Log in").waitFor();
    assert.equal(await ownName(page), "");
  });

  test("a device whose session ended says so, and becomes a guest only if asked", async (club) => {
    club.expectFailedRequests();
    const phone = await visitAs(club, "ana", PHONE);
    const ended = phone.getByRole("dialog", { name: "Your session has ended" });
    async function changePasswordElsewhere() {
      await button(phone, "Account of ana").waitFor();
      const form = { nickname: "ana", password: PASSWORD };
      const laptop = await ApiClient.session(club.server.url, "/login", form);
      await laptop.request("/me/password", { password: PASSWORD, new_password: PASSWORD });
      await ended.waitFor();
    }
    await changePasswordElsewhere();
    await assertFitsAndIsAccessible(phone);
    await phone.reload();
    await ended.getByRole("button", { name: "Close" }).tap();
    await chooseGame(phone, "Tic-tac-toe");
    await phone.getByLabel("Your name").fill("Ana Luz");
    await phone.locator('[data-mode="online"]').tap();
    await ended.waitFor();
    assert.equal((await (await phone.request.get("/api/v1/me")).json()).user, null);
    await submit(phone, { Nickname: "Ana ", Password: PASSWORD });
    await ended.waitFor({ state: "detached" });
    await phone.reload();
    await button(phone, "Account of ana").waitFor();
    assert.equal(await ownName(phone), "Ana Luz");

    await changePasswordElsewhere();
    await button(phone, "Go on as a guest").tap();
    assert.equal(await ownName(phone), "");
    await startGame(phone, "Tic-tac-toe", "online");
    await inviteLink(phone);
  });

  test("a rated game turns away a guest, and moves both players' ratings", async (club) => {
    club.expectFailedRequests();
    const host = await visitAs(club, "ana");
    await chooseGame(host, "Tic-tac-toe");
    await host.getByLabel("Rated").check();
    await chooseMode(host, "online");
    const friend = await club.visit(await inviteLink(host), { ...PHONE, colorScheme: "dark" });
    await expectText(friend.locator(".invite-card .rated-badge"), "Rated");
    await button(friend, "Join the game").click();
    await friend.locator(".invite-card").getByText("That needs an account").waitFor();
    await signUp(friend, "bia");
    await button(friend, "Join the game").click();
    await playInTurns([host, friend], FIRST_SEAT_WINS);
    await expectHeadline(host, "You won!");
    const visitor = await club.visit(host.url());
    for (const page of [host, friend, visitor]) {
      await expectText(page.locator(".rating-changes"), "ana 1662 (+162)bia 1338 (-162)");
    }

    await host.goto("/players");
    await expectText(host.locator(".roster-table th").first(), "Place#");
    assert.deepEqual(await host.locator(".roster-table td:first-child").allTextContents(), [
      "1",
      "2",
    ]);
    await host.getByRole("searchbox").fill("bia");
    await expectText(host.locator(".roster-table th").first(), "Player");

    await host.goto("/players/ana");
    await host.getByRole("img", { name: "From 1500 to 1662 in 1 rated game" }).waitFor();
    await expectText(host.locator(".past-when b"), "+162");
    await assertFitsAndIsAccessible(host);
    await friend.goto("/players/bia");
    await expectText(friend.locator('[data-game="velha"] .rating-figure'), "1338?");
    await expectText(friend.locator(".past-score"), "Lost");
    await assertFitsAndIsAccessible(friend);
  });

  test("a rated game that ends before both have moved says why no rating moved", async (club) => {
    const page = await visitAs(club, "ana", PHONE);
    const { id } = await post<Table>(page, "/tables", {
      game: "war",
      seats: ["me", "open"],
      rated: true,
    });
    const form = { nickname: "bia", password: PASSWORD };
    const rival = await ApiClient.session(club.server.url, "/players", form);
    await rival.join(id);
    await page.goto(`/t/${id}`);
    await rival.request(`/tables/${id}/resign`, { seat: 1 });
    await expectText(page.locator(".rating-changes"), "Not rated: one side never moved.");
    await page.setViewportSize({ width: 740, height: 360 });
    assert.deepEqual(await coveredBy(page, ".rating-changes", ".war-end, .table-actions"), []);
  });

  test("the players page sorts, searches and pages, and Back keeps the choices", async (club) => {
    const crowd = Array.from({ length: 25 }, (_, index) => `CJ p${index} Maria\n`).join("");
    tabuleiro(club, ["console"], `CJ zed Érica João\nCJ ${"w".repeat(40)} Abel\n${crowd}`);
    const page = await club.visit("/", { ...PHONE, locale: "pt-BR" });
    const first = page.locator(".roster-player strong").first();
    await button(page, "Menu do clube").click();
    await page.getByRole("link", { name: "Jogadores" }).click();
    await expectText(page.getByRole("status"), "27 jogadores");
    await assertFitsAndIsAccessible(page);

    await page.getByRole("radio", { name: "Apelido" }).check();
    await expectText(first, "p0");
    await button(page, "Próxima").click();
    await expectText(first, "w".repeat(40));
    assert.equal(await page.locator(".roster-player").count(), 2);
    await page.getByRole("searchbox").fill("ERICA joao");
    await expectText(page.getByRole("status"), "0 jogadores");
    await page.getByRole("searchbox").fill("ZÉ");
    await expectText(first, "zed");
    await first.click();
    await expectText(page.locator("h1"), "zed");
    await expectText(page.locator(".profile-names p"), "Id 0 · Off-line");
    await page.goBack();
    await expectText(page.getByRole("status"), "1 jogador");

    for (const pastTheEnd of ["9", "99999999999"]) {
      await page.goto(`/players?sort=nickname&page=${pastTheEnd}`);
      await expectText(first, "w".repeat(40));
      await expectText(page.locator(".pager span"), "2 de 2");
    }
  });

  test("the console and the browser share one roster, and an invite works once", async (club) => {
    club.expectFailedRequests();
    const match = "EP V iara bento\n0 0\n1 0\n0 1\n1 1\n0 2\n";
    tabuleiro(club, ["console"], `CJ iara Iara Monte\nCJ bento Bento Luz\n${match}`);
    const link = /\/claim#\w+/.exec(tabuleiro(club, ["players", "invite", "iara"]))?.[0];
    assert(link);
    const page = await club.visit(link);
    await expectText(page.locator("h1"), "Welcome, iara");
    await assertAccessible(page);
    await submit(page, { "New password": PASSWORD });
    await expectText(totals(page), "Wins1Draws0Losses0");
    await expectText(page.locator(".past-game small"), "against bento");

    const { id } = await post<Table>(page, "/tables", { game: "velha", seats: ["me", "open"] });
    const rival = await ApiClient.guest(club.server.url);
    await rival.join(id);
    await beat(page, id, rival);
    assert.match(tabuleiro(club, ["console"], "LJ A iara\n"), /Vitorias Jogo da Velha: 2\n/);

    const stranger = await club.visit(link);
    await stranger.getByRole("alert").getByText("already used").waitFor();
  });
});
