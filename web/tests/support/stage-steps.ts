// Playing the steps of the Dino World and Medium War lessons with the boards' own controls.
import type { Locator, Page } from "playwright-core";
import { target } from "./table-page";

export type Press = (control: Locator) => Promise<void>;

/** Makes the learner's actions, each once the board offers it. */
export type StepPlayer = (page: Page, actions: string[], press: Press) => Promise<void>;

export const playDino: StepPlayer = async (page, actions, press) => {
  const stage = page.locator(".lesson-stage");
  for (const action of actions) {
    await target(page, action).waitFor();
    const before = await stage.getAttribute("data-moves");
    await press(target(page, action));
    await page.locator(`.lesson-stage:not([data-moves="${before}"])`).waitFor();
    // A press on the island skips the rivals' turns.
    await page.locator(".dino-board").dispatchEvent("pointerdown");
  }
};

export const playWar: StepPlayer = async (page, actions, press) => {
  const camp = page.locator('.war-camp[data-side="0"]');
  for (const action of actions) {
    const [verb, index, x, y] = action.split(" ");
    if (verb === "buy") await press(page.locator(".war-buyers button").nth(Number(index)));
    if (verb === "ready") await press(camp.locator(".war-ready"));
    // Picking a piece that is on the field and then a cell withdraws it by itself.
    if (verb === "place") {
      await press(camp.locator(".war-slot").nth(Number(index)).and(page.locator("[data-kind]")));
      await press(page.locator(`[data-cell="${x},${y}"]`));
      await page.locator(`[data-cell="${x},${y}"][data-kind][data-pending="false"]`).waitFor();
    }
  }
};

/** The learner's actions in the try that the server shows to whoever asks for help. */
export async function solutionOf(page: Page, lesson: string, step: string): Promise<string[]> {
  const reply = await page.request.get(`/api/v1/lessons/${lesson}/steps/${step}/solution`);
  const { frames }: { frames: { last: { seat: number; action: string } | null }[] } =
    await reply.json();
  return frames.flatMap(({ last }) => (last?.seat === 0 ? [last.action] : []));
}
