// Fails if the pages use what a browser of the target lacks: node target/check.mjs [ENTRY...]
import { resolve } from "node:path";
import { bundlePages, PAGES } from "./bundle.mjs";
import { checkScripts } from "./check-scripts.mjs";
import { checkStyles } from "./check-styles.mjs";
import { LANGUAGE_SOURCES } from "./languages.mjs";

const named = process.argv.slice(2).map((entry) => resolve(entry));
const entries = named.length > 0 ? named : PAGES;
const olderStyles = Object.entries(await bundlePages(entries))
  .filter(([name]) => /^older-.*\.css$/.test(name))
  .map(([, css]) => css);

const scripts = [...Object.values(entries), ...LANGUAGE_SOURCES];
const faults = [...checkScripts(scripts), ...olderStyles.flatMap(checkStyles)];
for (const { place, name, browsers } of faults) {
  console.error(`${place}: ${name} is missing from ${browsers.join(", ")}`);
}
process.exitCode = faults.length > 0 ? 1 : 0;
