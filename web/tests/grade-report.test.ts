import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { assertAccessible } from "./support/accessibility";
import { findChromium, PHONE } from "./support/club";
import { button, expectText } from "./support/table-page";

const HOSTILE = "=<img src=x onerror=alert(1)>";
const LAST_LEGAL = `import json, sys
for line in sys.stdin:
    for own in json.loads(line)["mine"]:
        if own["legal"]:
            print(json.dumps({"action": own["legal"][-1]}), flush=True)
            break
`;
const CRASHES = `input()
raise ValueError("</pre><script>alert(2)</script>")
`;

describe("the arena's report on a class", () => {
  const folder = mkdtempSync(join(tmpdir(), "tabuleiro-grades-"));
  const faults: string[] = [];
  let browser: Browser;

  before(async () => {
    mkdirSync(join(folder, "class"));
    writeFileSync(join(folder, "class", "João.py"), LAST_LEGAL);
    writeFileSync(join(folder, "class", `${HOSTILE}.py`), CRASHES);
    browser = await chromium.launch({ executablePath: findChromium() });
  });

  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function report(game: string, locale: string): Promise<Page> {
    const words = `arena ${game} bot:0 --submissions class --games 2 --seed 1 --save ${game}`;
    execFileSync(process.env.TABULEIRO ?? "", words.split(" "), {
      cwd: folder,
      env: { PATH: "/usr/bin:/bin", LC_ALL: locale },
      stdio: "pipe",
    });
    const page = await (await browser.newContext({ ...PHONE, offline: true })).newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    await page.goto(pathToFileURL(join(folder, game, "report.html")).href);
    return page;
  }

  it("shows a crash as text, and steps through a game", async () => {
    const page = await report("lig4", "C");
    await page.getByRole("link", { name: HOSTILE }).tap();
    const crashed = page.locator("section:target");
    assert.match(await crashed.innerText(), /Crashed \(4×\)[\s\S]*<script>alert\(2\)<\/script>/);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await assertAccessible(page);

    await crashed.getByRole("button", { name: /forfeited/ }).tap();
    await expectText(page.locator("#caption b"), `${HOSTILE}: Crashed`);
    const pieces = page.locator(".board .piece");
    const atTheCrash = await pieces.count();
    const counts = [];
    for (const name of ["Back", "Start", "Back", "Next", "End"]) {
      await button(page, name).tap();
      counts.push(await pieces.count());
    }
    assert.deepEqual(counts, [atTheCrash - 1, 0, 0, 1, atTheCrash]);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await pieces.count(), atTheCrash - 1);
    await page.getByRole("slider").fill("2");
    assert.equal(await pieces.count(), 2);
    await assertAccessible(page);
    await button(page, "Close").tap();
    await page.getByRole("dialog").waitFor({ state: "hidden" });

    assert.match(readFileSync(join(folder, "lig4", "grades.csv"), "utf8"), /\n'=<img/);
    assert.deepEqual(faults, []);
  });

  it("is in Portuguese for a Brazilian locale, and draws a game that has no grid", async () => {
    const page = await report("dino", "pt_BR.UTF-8");
    await expectText(page.locator("h1"), "Relatório da turma: dino, map=classic");
    await page.locator(".replays button").first().tap();
    const start = await page.locator("#picture").innerText();
    await button(page, "Fim").tap();
    assert.notEqual(await page.locator("#picture").innerText(), start);
    assert.deepEqual(faults, []);
  });
});
