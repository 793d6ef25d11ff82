// All that a teacher does on the first day, with no shell command after `serve`.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { setupLinkOf } from "./support/admin";
import { browserSuite, PHONE } from "./support/club";
import { button, expectText } from "./support/table-page";

const PUPILS = ["Ana", "Bento", "Caio", "Dora", "Eva", "Luís"].flatMap((first) =>
  ["Luz", "D'Ávila", "Reis", "Melo-Lins", "Paz Jr."].map((last) => `${first} ${last}`),
);

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

browserSuite(
  "a teacher's first lesson",
  (test) => {
    test("goes from an empty folder to a class's tournament on the wall", async (club) => {
      const wall = { viewport: { width: 1280, height: 720 } };
      const teacher = await club.visit(await setupLinkOf(club.server), wall);
      await teacher.getByLabel("Nickname").fill("prof");
      await teacher.getByLabel("Password").fill("correct horse");
      await teacher.getByRole("main").getByRole("button", { name: "Sign up" }).click();
      await teacher.getByLabel("Name of the club").fill("Escola Iara");
      await teacher.getByLabel("Members only").check();
      await button(teacher, "Save and go on").click();

      await link(teacher, "Make a class").click();
      await teacher.getByLabel("Name of the class").fill("7º A");
      await teacher.getByLabel("List of pupils").fill(PUPILS.join("\n"));
      await button(teacher, "Make the class, with 30 pupils").click();
      await button(teacher, "Login cards").click();
      await teacher.locator(".pupil-card").nth(29).waitFor();
      const [scanned, typed = ""] = await teacher.locator(".pupil-card code").allInnerTexts();

      await button(teacher, "Back to the class").click();
      await link(teacher, "Hold a tournament").click();
      await teacher
        .getByRole("option", { name: "7º A", selected: true })
        .waitFor({ state: "attached" });
      await button(teacher, "Create tournament").click();
      await link(teacher, "Projector").click();
      await teacher.locator(".wall-address", { hasText: "/tournaments/" }).waitFor();
      const address = await teacher.locator(".wall-address").innerText();

      const first = await club.visit(`/card#${scanned}`, PHONE);
      await first.getByRole("button", { name: /^Account of/ }).waitFor();
      await first.goto(address);
      const second = await club.visit(address, PHONE);
      await link(second, "I have a login card").tap();
      await second.getByLabel("Code on your card").fill(typed);
      await second.keyboard.press("Enter");
      for (const pupil of [first, second]) {
        await button(pupil, "Join the tournament").click();
        await button(pupil, "Join the tournament").waitFor({ state: "detached" });
      }

      await button(teacher, "Start the tournament").click();
      await teacher.locator('[data-moves="0"]').waitFor();
      for (const pupil of [first, second]) await pupil.waitForURL(/\/t\//);
      const mover = await Promise.any(
        [first, second].map((pupil) =>
          pupil
            .locator("[data-action]")
            .first()
            .waitFor()
            .then(() => pupil),
        ),
      );
      await mover.locator("[data-action]").first().click();
      await teacher.locator('[data-moves="1"]').waitFor();
      const shown = await teacher.locator("body").innerText();
      assert.deepEqual(
        PUPILS.filter((name) => shown.includes(name)),
        [],
      );
      await expectText(mover.locator(".brand"), "Escola Iara");
    });
  },
  { onTerminal: true },
);
