// Which language a visitor gets, and what happens while it downloads or when it cannot.
import assert from "node:assert/strict";
import type { BrowserContextOptions, Page, Route } from "playwright-core";
import names from "../src/i18n/languages.json";
import { assertAccessible } from "./support/accessibility";
import { assetsOf, textAt } from "./support/assets";
import { browserSuite, type Club, PHONE } from "./support/club";
import { button, languageMenu } from "./support/table-page";

const PORTUGUESE = "**/language-pt-BR-*";

const inEnglish = (page: Page) => button(page, "Play Tic-tac-toe").waitFor();
const inPortuguese = (page: Page) => button(page, "Jogar Jogo da Velha").waitFor();
const stored = (page: Page) => page.evaluate(() => localStorage.getItem("tabuleiro.language"));

/** A tab that has not loaded the client yet, and the tags of the languages that it fetches. */
async function newcomer(club: Club, options?: BrowserContextOptions): Promise<[Page, string[]]> {
  const page = await club.visit("about:blank", options);
  const fetched: string[] = [];
  page.on("request", (request) => {
    const tag = request.url().match(/\/language-(.+)-\w+\.(home|whole)\.js/)?.[1];
    if (tag) fetched.push(tag);
  });
  return [page, fetched];
}

/** Keeps Portuguese from arriving, and gives its request once the page has made it. */
async function holdPortuguese(page: Page, ask: () => Promise<unknown>): Promise<Route> {
  return new Promise((held, failed) => page.route(PORTUGUESE, held).then(ask).catch(failed));
}

browserSuite("languages", (test) => {
  test("a visitor downloads only their language, and only what the budget counts", async (club) => {
    const [page, fetched] = await newcomer(club);
    const code: string[] = [];
    page.on("request", (request) => /\.(js|css)$/.test(request.url()) && code.push(request.url()));
    await page.goto("/");
    await inEnglish(page);
    assert.deepEqual(fetched, ["en"]);
    const texts = await Promise.all(code.map((address) => textAt(page, address)));
    assert(Buffer.byteLength(texts.join("")) <= 100_000);
    const files = code.map((address) => address.replace(/.*\/(.+)-\w+/, "$1"));
    assert.deepEqual(files.sort(), ["index.css", "index.js", "language-en.home.js"]);
    for (const script of await assetsOf(page, ".js")) {
      assert.doesNotMatch(await textAt(page, script), /Tic-tac-toe|Jogo da Velha/);
    }

    await languageMenu(page).selectOption("Português");
    await inPortuguese(page);
    assert.deepEqual(fetched.splice(0), ["en", "pt-BR"]);
    await page.reload();
    await inPortuguese(page);
    assert.deepEqual(fetched, ["pt-BR"]);
  });

  test("the menu names each language in its own tongue, and each opens", async (club) => {
    const page = await club.visit();
    const offered = await languageMenu(page).locator("option").allTextContents();
    assert.deepEqual(offered, Object.values(names));
    for (const [tag, name] of Object.entries(names)) {
      await languageMenu(page).selectOption(name);
      await page.locator(`html[lang="${tag}"]`).waitFor();
    }
  });

  test("a stored choice comes first, then the browser's languages, then English", async (club) => {
    for (const [choice, preferred, expected] of [
      ['"pt-BR"', ["en-US"], "pt-BR"],
      ['"en"', ["pt-BR"], "en"],
      ['"tlh"', ["pt"], "pt-BR"],
      ["null", ["tlh", "pt-PT", "en"], "pt-BR"],
      ["null", ["en-GB", "pt-BR"], "en"],
      ["null", ["tlh"], "en"],
    ] as const) {
      const [page, fetched] = await newcomer(club);
      await page.addInitScript(
        (value) => localStorage.setItem("tabuleiro.language", value),
        choice,
      );
      await page.addInitScript((value) => {
        Object.defineProperty(navigator, "languages", { value });
      }, preferred);
      await page.goto("/");
      await (expected === "en" ? inEnglish : inPortuguese)(page);
      assert.deepEqual(fetched, [expected]);
    }
  });

  test("only the theme is on show before the visitor's language arrives", async (club) => {
    const [page] = await newcomer(club, { locale: "pt-BR" });
    await page.addInitScript(() => localStorage.setItem("tabuleiro.theme", '"dark"'));
    const held = await holdPortuguese(page, () => page.goto("/"));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await page.locator("body > :not(noscript)").count(), 0);
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await held.continue();
    await inPortuguese(page);
  });

  test("a choice that arrives late does not undo a later one", async (club) => {
    const page = await club.visit();
    const held = await holdPortuguese(page, () => languageMenu(page).selectOption("Português"));
    await inEnglish(page);
    assert.equal(await languageMenu(page).inputValue(), "pt-BR");
    await languageMenu(page).selectOption("English");
    await held.continue();
    // This shares the page's own import, so it ends only when that has.
    await page.evaluate(`import("${held.request().url()}").then(() => {})`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
    assert.equal(await stored(page), '"en"');
  });

  test("a choice that is on its way when a page opens comes with that page's words", async (club) => {
    const page = await club.visit();
    const held = await holdPortuguese(page, () => languageMenu(page).selectOption("Português"));
    await page.getByRole("link", { name: "Players" }).click();
    await page.getByRole("heading", { name: "Players" }).waitFor();
    await page.route(`${PORTUGUESE}.whole.js`, (route) => route.continue());
    await held.continue();
    await page.getByRole("heading", { name: "Jogadores" }).waitFor();
  });

  test("a choice that cannot be downloaded says so, and can be made again", async (club) => {
    club.expectFailedRequests();
    const page = await club.visit("/", PHONE);
    await page.route(PORTUGUESE, (route) => route.abort(), { times: 1 });
    await button(page, "Club menu").tap();
    await languageMenu(page).selectOption("Português");
    const notice = page.getByRole("dialog", { name: "Português" });
    await notice.getByText("could not be downloaded").waitFor();
    await notice.getByRole("button", { name: "Close" }).click();
    assert.equal(await languageMenu(page).inputValue(), "en");
    assert.equal(await stored(page), null);

    await languageMenu(page).selectOption("Português");
    await page.getByRole("dialog", { name: "Menu do clube" }).waitFor();
  });

  test("a visitor whose first language cannot be downloaded is offered them all", async (club) => {
    club.expectFailedRequests();
    const [page] = await newcomer(club, { locale: "pt-BR" });
    await page.route(PORTUGUESE, (route) => route.abort(), { times: 1 });
    await page.goto("/");
    await button(page, "English").waitFor();
    await assertAccessible(page);
    await button(page, "Português").click();
    await inPortuguese(page);
  });
});
