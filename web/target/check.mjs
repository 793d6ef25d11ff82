// Fails if the pages use what a browser of the target lacks or has yet to download, or if the home
// page is too large: node target/check.mjs [ENTRY], where ENTRY takes the place of all pages.
import { resolve } from "node:path";
import { bundlePage, PAGES, ROOT } from "./bundle.mjs";
import { checkBudget, checkClasses, checkWords } from "./check-parts.mjs";
import { checkScripts, programOf } from "./check-scripts.mjs";
import { checkStyles } from "./check-styles.mjs";
import { bundleLanguages, LANGUAGE_SOURCES } from "./languages.mjs";

const pages = Object.entries(process.argv[2] ? { index: resolve(process.argv[2]) } : PAGES);
const languages = await bundleLanguages();
const bundles = await Promise.all(
  pages.map(([page, entry]) => bundlePage(page, entry, languages.addresses)),
);
const [index] = bundles;
const olderStyles = bundles
  .flatMap(({ files }) => Object.entries(files))
  .filter(([name]) => name.endsWith(".older.css"))
  .map(([, css]) => css);
const program = programOf([...pages.map(([, entry]) => resolve(ROOT, entry)), ...LANGUAGE_SOURCES]);

const faults = [
  ...[...checkScripts(program), ...olderStyles.flatMap(checkStyles)].map(
    ({ place, name, browsers }) => `${place}: ${name} is missing from ${browsers.join(", ")}`,
  ),
  ...checkBudget(index, languages),
  ...checkWords(index, program),
  ...checkClasses(index, program),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
