// What a visitor does and sees on the way to a table and at it. The pages are in English.
import assert from "node:assert/strict";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { TableRequest } from "../../src/api/types";
import type { Mode } from "../../src/setup/seating";
import type { Club } from "./club";

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Found by its class, since its label changes with the language. */
export function languageMenu(page: Page): Locator {
  return page.locator(".language-menu select");
}

export function tableId(page: Page): string {
  return new URL(page.url()).pathname.replace("/t/", "");
}

/** From the home page, opens the set-up dialog of the game with this title. */
export async function chooseGame(page: Page, title: string): Promise<void> {
  await button(page, `Play ${title}`).click();
  await page.getByRole("dialog").waitFor();
}

/** From the set-up dialog, starts the game. */
export async function chooseMode(page: Page, mode: Mode): Promise<void> {
  await page.locator(`[data-mode="${mode}"]`).click();
  await page.locator(".table-screen").waitFor();
}

export async function startGame(page: Page, title: string, mode: Mode): Promise<void> {
  await chooseGame(page, title);
  await chooseMode(page, mode);
}

export function inviteLink(page: Page): Promise<string> {
  return page.getByLabel("Invite link", { exact: true }).inputValue();
}

/** Two people at one table, the host first in turn. */
export async function seatFriends(
  club: Club<{ url: string }>,
  title: string,
): Promise<[Page, Page]> {
  const host = await club.visit();
  await startGame(host, title, "online");
  const friend = await club.visit(await inviteLink(host));
  await button(friend, "Join the game").click();
  for (const page of [host, friend]) await page.locator('[data-status="playing"]').waitFor();
  return [host, friend];
}

/** The cell that `action` fills; it exists only while the action is on offer. */
export function target(page: Page, action: string): Locator {
  return page.locator(`[data-action="${action}"]`);
}

/**
 * Waits for `selector`, pressing the board's frame meanwhile to skip the pauses between moves.
 * Says whether the game was over by then, since a tournament's page soon moves on from a result.
 */
async function hurryTo(page: Page, selector: string): Promise<{ isOver: boolean }> {
  const found = await page.waitForFunction((wanted) => {
    if (document.querySelector(wanted)) {
      return { isOver: document.querySelector('[data-status="over"]') !== null };
    }
    document.querySelector(".grid-board")?.dispatchEvent(new PointerEvent("pointerdown"));
    return null;
  }, selector);
  return (await found.jsonValue()) ?? assert.fail();
}

/** Plays space-separated actions, the pages taking turns. */
export async function playInTurns(pages: Page[], actions: string): Promise<void> {
  for (const [index, action] of actions.split(" ").entries()) {
    const page = pages[index % pages.length];
    assert(page);
    await hurryTo(page, `[data-action="${action}"]`);
    await target(page, action).click();
  }
}

/** Plays the first action on offer, again and again, until the game is over. */
export async function playToTheEnd(page: Page): Promise<void> {
  while (!(await hurryTo(page, '[data-action], [data-status="over"]')).isOver) {
    await page.locator("[data-action]").first().click();
  }
}

/** Waits until `locator` reads exactly `text`, and otherwise fails with what it does read. */
export async function expectText(locator: Locator, text: string): Promise<void> {
  const exact = new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}$`);
  try {
    await locator.filter({ hasText: exact }).waitFor({ state: "attached" });
  } catch (error) {
    assert.deepEqual(await locator.allTextContents(), [text]);
    throw error;
  }
}

export function expectHeadline(page: Page, text: string): Promise<void> {
  return expectText(page.locator(".status-headline"), text);
}

/** Waits until the page shows the position after this many actions. */
export function expectMoves(page: Page, count: number): Promise<void> {
  return page.locator(`[data-moves="${count}"]`).waitFor();
}

/** Waits until the live region has said this. */
export function expectAnnounced(page: Page, text: string): Promise<void> {
  return page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });
}

/** A new visitor at a table that is made through the API, with their cookie. */
export async function visitNewTable(
  club: Club,
  table: Partial<TableRequest>,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const page = await club.visit("about:blank", options);
  await page.request.post("/api/v1/guests", { data: { name: "Ana" } });
  const reply = await page.request.post("/api/v1/tables", { data: table });
  assert(reply.ok(), await reply.text());
  await page.goto(`/t/${(await reply.json()).id}`);
  await page.locator(".table-screen").waitFor();
  return page;
}

/** Stops an installed clock, once what is due in the next three seconds has happened. */
export async function stopTimers(page: Page): Promise<void> {
  // A date that stands still cannot pass the moment to pause at.
  await page.clock.setFixedTime(0);
  await page.clock.pauseAt(3000);
}
