// The lessons of the games that take the whole stage, played to their ends.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { stageLessons } from "../src/i18n/en/stage-lessons";
import { assertAccessible, assertNoScrolling } from "./support/accessibility";
import { browserSuite, PHONE } from "./support/club";
import { type Press, playDino, playWar, type StepPlayer, solutionOf } from "./support/stage-steps";
import { button } from "./support/table-page";
import { unhurriedTapsOn } from "./support/touch";

/** They would contradict the coach. */
const BOARDS_HINTS = ".war-herald > h2 + p, .dino-next p > span";

/** Waits for the sentence, all of which must be on show. */
async function expectCoach(page: Page, text: string): Promise<void> {
  const sentence = page.locator(".lesson-coach").getByText(text);
  assert(await sentence.evaluate((p) => p.scrollHeight <= p.clientHeight + 1), text);
}

async function finish(page: Page, id: keyof typeof stageLessons, play: StepPlayer, tap: Press) {
  for (const [step, { ask, right }] of Object.entries(stageLessons[id].steps)) {
    await expectCoach(page, ask);
    await assertNoScrolling(page);
    assert.deepEqual(await page.locator(BOARDS_HINTS).allTextContents(), []);
    await play(page, await solutionOf(page, id, step), tap);
    await expectCoach(page, right);
    await tap(page.locator(".lesson-coach .primary"));
  }
  await page.getByRole("heading", { name: "Lesson complete!" }).waitFor();
}

browserSuite("the lessons on a full stage", (test) => {
  test("Dino World's answers a detour, and is played to its end by touch", async (club) => {
    const page = await club.visit("/lessons/dino", PHONE);
    const tap = await unhurriedTapsOn(page);
    await playDino(page, ["e"], tap);
    await expectCoach(page, stageLessons.dino.steps.step.faults.detour);
    await assertAccessible(page);
    await tap(button(page, "Try again"));
    await finish(page, "dino", playDino, tap);
  });

  test("the expedition's is played to its end, and leads to an expedition", async (club) => {
    const page = await club.visit("/lessons/dino-expedition", PHONE);
    const tap = await unhurriedTapsOn(page);
    await finish(page, "dino-expedition", playDino, tap);
    await tap(page.locator(".lesson-end .primary"));
    await page.locator(".table-screen [data-crack]").first().waitFor();
  });

  test("Medium War's answers a lost battle, and is played to its end by touch", async (club) => {
    const page = await club.visit("/lessons/war", PHONE);
    const tap = await unhurriedTapsOn(page);
    const playAndSkip: StepPlayer = async (...turn) => {
      await playWar(...turn);
      if (turn[1].includes("ready")) await tap(button(page, "Skip the battle"));
    };
    const { back } = stageLessons.war.steps;
    await tap(button(page, "Step 6"));
    await expectCoach(page, back.ask);
    assert.equal(await page.locator(".war").getByRole("button", { name: "Menu" }).count(), 0);
    await playAndSkip(page, ["ready"], tap);
    await expectCoach(page, back.faults.exposed);
    await assertAccessible(page);
    await tap(button(page, "Step 1"));
    await finish(page, "war", playAndSkip, tap);
  });

  test("a step is not ticked while its battle is on show, but is on leaving it", async (club) => {
    const page = await club.visit("/lessons/war", PHONE);
    const tap = await unhurriedTapsOn(page);
    await tap(button(page, "Step 3"));
    await playWar(page, ["ready"], tap);
    await button(page, "Skip the battle").waitFor();
    assert.equal(await button(page, "Step 3, done").count(), 0);
    await tap(button(page, "Step 4"));
    await button(page, "Step 3, done").waitFor();
  });
});
