// The check that `npm run lint` makes of the build target can fail, and only for a reason.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it } from "node:test";

const WEB = join(process.env.TABULEIRO_SOURCE ?? "..", "web");
const CHECK = join(WEB, "target/check.mjs");

function check(script: string, styles = "", others: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tabuleiro-target-"));
  try {
    for (const [name, text] of Object.entries(others)) writeFileSync(join(folder, name), text);
    writeFileSync(join(folder, "page.css"), styles);
    writeFileSync(join(folder, "page.tsx"), `import "./page.css";\n${script}`);
    const { status, stderr } = spawnSync(process.execPath, [CHECK, join(folder, "page.tsx")], {
      encoding: "utf8",
    });
    const missing = [...stderr.matchAll(/^.*?: (.+) is missing from/gm)].map(([, name]) => name);
    return { status, stderr, missing };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe("the check of the build target", () => {
  it("names each built-in, web API and piece of CSS that is too new", () => {
    const { status, missing } = check(
      `[1].toSorted();
       (["a"] as readonly string[]).findLast(Boolean);
       Object.hasOwn({}, "a");
       AbortSignal.timeout(1);
       structuredClone(1);
       new Intl.Segmenter();
       document.querySelector("p")?.checkVisibility();
       const { userActivation } = navigator;
       addEventListener("scrollend", () => {});`,
      `a:has(b) { field-sizing: content }
       b { grid-template-columns: subgrid; height: 2lh; width: round(var(--a), 1px) }
       @starting-style { i { opacity: 0 } }`,
    );
    assert.equal(status, 1);
    const scripts =
      "toSorted findLast hasOwn timeout structuredClone Segmenter checkVisibility userActivation scrollend";
    const styles = [
      ":has",
      "field-sizing",
      "grid-template-columns: subgrid",
      "lh",
      "round()",
      "@starting-style",
    ];
    for (const name of [...scripts.split(" "), ...styles])
      assert(missing.includes(name), `${name} in ${missing}`);
  });

  it("refuses a pattern that looks behind", () => {
    const { status, stderr } = check("console.log(/(?<=a)b/);");
    assert.equal(status, 1);
    assert.match(stderr, /Lookbehind assertions .* are not available/);
  });

  it("refuses a container query that it cannot lower", () => {
    const { status, stderr } = check("", "@container (orientation: portrait) { a { top: 0 } }");
    assert.equal(status, 1);
    assert.match(stderr, /cannot lower @container \(orientation: ?portrait\)/);
  });

  it("refuses a large home page, words and styles that it lacks, and a part that is too new", () => {
    const { status, stderr, missing } = check(
      `import { useLanguage } from "${WEB}/src/i18n/language";
       console.log("${"x".repeat(100_000)}", useLanguage().home, useLanguage().chat, <p class="late" />);
       console.log("later", () => import("./later"));`,
      "a { top: 0 }",
      {
        "later.ts": 'import "./later.css"; [1].toSorted();',
        "later.css": ".late { height: 2lh }",
      },
    );
    assert.equal(status, 1);
    assert.match(stderr, /the home page needs \d+ bytes/);
    assert.deepEqual(stderr.match(/"\w+" is not in a language's/g), [
      `"chat" is not in a language's`,
    ]);
    assert.match(stderr, /\.late needs an import of .*later\.css/);
    assert.deepEqual(missing, ["toSorted", "lh"]);
  });

  it("passes what is lowered, what is tested for, and our own names", () => {
    const { status, stderr } = check(
      `({ toSorted() {} }).toSorted();
       if ("requestIdleCallback" in window) requestIdleCallback(() => {});`,
      `a { container-type: size; color: light-dark(red, blue); user-select: none;
           & > b { width: 5cqmin; height: 9dvh; translate: -50% } }
       @container (width < 9px) { b { color: color-mix(in srgb, var(--a) 9%, red) } }
       @supports selector(:has(b)) { a:has(b) { top: 0 } }`,
    );
    assert.deepEqual([status, stderr], [0, ""]);
  });
});
