import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { makeAdmin } from "./support/admin";
import { browserSuite, type Club, PHONE } from "./support/club";
import { eventually } from "./support/eventually";

const THIRTY = ["Ana", "Bento", "Caio", "Dora", "Eva", "Luís"].flatMap((first) =>
  ["Luz", "D'Ávila", "Reis", "de Melo Albuquerque Lins", "Paz"].map((last) => `${first} ${last}`),
);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function teacherAtClasses(club: Club): Promise<Page> {
  const page = await club.visit("/card");
  await page.request.post("/api/v1/players", {
    data: { nickname: "prof", password: "correct horse" },
  });
  await makeAdmin(club.server, "prof");
  await page.goto("/admin/classes");
  return page;
}

function codeOf(page: Page, name: string): Promise<string> {
  return page.locator(".pupil-card", { hasText: name }).locator("code").innerText();
}

browserSuite("classes", (test) => {
  test("a pasted list becomes one sheet of cards, which work until replaced", async (club) => {
    club.expectFailedRequests();
    const teacher = await teacherAtClasses(club);
    await teacher.request.post("/api/v1/admin/club", { data: { access: "members" } });
    await teacher.getByLabel("Name of the class").fill("7º A");
    await teacher.getByLabel("List of pupils").fill([...THIRTY, "Ana Luz", "R2-D2"].join("\n"));
    await teacher.getByText("30 new pupils · 2 left out").waitFor();
    await button(teacher, "Make the class, with 30 pupils").click();
    await button(teacher, "Login cards").click();
    const scanned = await codeOf(teacher, "Ana Luz");
    const typed = await codeOf(teacher, "Eva Paz");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await teacher.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 1, format);
    }

    const pupil = await club.visit(`/card#${scanned}`, PHONE);
    await pupil.getByRole("button", { name: /^Account of ana/i }).tap();
    await pupil.getByText("You have no password").waitFor();
    assert.equal(await button(pupil, "Change password").count(), 0);
    await pupil.goBack();
    await pupil.getByLabel("Code on your card").waitFor();
    assert.equal(new URL(pupil.url()).hash, "");

    await button(teacher, "Back to the class").click();
    await button(teacher, "Options for Ana Luz").click();
    await button(teacher, "Replace the card").click();
    await teacher.getByText("is logged out on every device").waitFor();
    await button(teacher, "Replace the card").press("Enter");
    assert.notEqual(await codeOf(teacher, "Ana Luz"), scanned);

    const other = await club.visit("/card", PHONE);
    await other.getByLabel("Code on your card").fill(scanned);
    await other.keyboard.press("Enter");
    await other.getByRole("alert").getByText("was replaced").waitFor();
    await other.getByLabel("Code on your card").fill(typed.toLowerCase().replaceAll("-", " "));
    await other.keyboard.press("Enter");
    await other.getByRole("button", { name: /^Account of eva/i }).waitFor();
  });

  test("a file adds only who is new, and a player joins only on purpose", async (club) => {
    const page = await teacherAtClasses(club);
    await page.request.post("/api/v1/admin/classes?name=8B", { data: "Ana Luz" });
    await page.reload();
    await page.getByRole("link", { name: "8B" }).click();
    await button(page, "Add pupils").press("Enter");
    const buffer = Buffer.from("Nome;Apelido\nAna Luz;\nJoão Sá;prof\n", "latin1");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "8b.csv", mimeType: "text/csv", buffer });
    await page.getByText("1 new pupil · 1 already in the class").waitFor();
    await page.getByText("the one listed is taken").waitFor();
    await button(page, "Add 1 pupil").click();
    await page.getByRole("rowheader", { name: "João Sá" }).waitFor();

    await button(page, "Add pupils").press("Enter");
    await page.getByText("Already in the club").click();
    await button(page, "Add: prof").click();
    await button(page, "In the class: prof").waitFor();
    await page.keyboard.press("Escape");
    await page.getByText("3 members · 2 with no card").waitFor();
    await assertAccessible(page);

    await page.goto("/admin/log");
    await page.locator(".deed", { hasText: "made the class 8B" }).getByText("1 pupil").waitFor();
  });

  test("a pupil's open pages show the class's new tournament", async (club) => {
    const { request } = await teacherAtClasses(club);
    const post = async (path: string, data: unknown) =>
      (await request.post(`/api/v1${path}`, { data })).json();
    await post("/admin/club", { access: "members" });
    const { id } = (await post("/admin/classes?name=8B", "Ana Luz")).class;
    const { cards } = await post(`/admin/classes/${id}/cards`, {});
    const pupil = await club.visit("/card", PHONE);
    await pupil.clock.install();
    await pupil.getByLabel("Code on your card").fill(cards[0].code);
    await pupil.keyboard.press("Enter");
    await button(pupil, "Account of ana").waitFor();

    const hold = (name: string) =>
      post("/tournaments", { game: "velha", format: "swiss", name, class: id });
    const link = (name: string) => pupil.getByRole("link", { name });
    await hold("Copa");
    for (const [path, name] of Object.entries({ "/": "Taça", "/tournaments": "Liga" })) {
      await pupil.goto(path);
      await link("Copa").waitFor();
      await hold(name);
      await eventually("the next poll", async () => {
        await pupil.clock.fastForward(2000);
        return link(name).isVisible();
      });
    }
    await link("Liga").tap();
    await button(pupil, "Join the tournament").waitFor();
    assert.equal(await pupil.getByLabel("Your name").count(), 0);
  });

  test("a double click does not answer the question that it raises", async (club) => {
    const page = await teacherAtClasses(club);
    await page.request.post("/api/v1/admin/classes?name=8B", { data: "Ana Luz" });
    const asked: string[] = [];
    page.on("request", (sent) => sent.method() === "POST" && asked.push(sent.url()));
    const secondClick = (name: string) => button(page, name).dispatchEvent("click", { detail: 2 });

    await page.reload();
    await page.getByRole("link", { name: "8B" }).click();
    await button(page, "Options for Ana Luz").click();
    await button(page, "Make a card").click();
    await page.getByText("is logged out on every device").waitFor();
    await secondClick("Make a card");
    await page.keyboard.press("Escape");

    await button(page, "Options for Ana Luz").click();
    await page.getByRole("link", { name: "Manage the account" }).click();
    await button(page, "Make an admin").click();
    await page.getByText("a login card does not work for an admin").waitFor();
    await secondClick("Yes, make an admin");
    await button(page, "Back").click();
    await button(page, "Make an admin").waitFor();
    assert.deepEqual(asked, []);
  });
});
