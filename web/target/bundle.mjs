// Bundles the pages' scripts and styles for the target.
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";
import { browsers, esbuildTarget } from "./browsers.mjs";
import { bundleLanguages } from "./languages.mjs";
import { olderStyles } from "./older-styles.mjs";

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

export const PAGES = { app: source("main.tsx"), window: source("window/main.tsx") };

/** The two forms of a stylesheet, and what the older one needs measured. */
function lowerStyles(filename, contents) {
  const targets = browserslistToTargets(browsers);
  const { code } = transform({ filename, code: contents, targets, minify: true });
  const older = olderStyles(code.toString());
  return {
    [filename]: code,
    [`older-${filename}`]: older.css,
    [`older-${filename}.json`]: JSON.stringify(older.plan),
  };
}

/** Gives the contents of each file by its name. */
export async function bundlePages(entryPoints = PAGES) {
  const languages = await bundleLanguages();
  const { outputFiles } = await build({
    ...esbuildTarget,
    entryPoints,
    outdir: ".",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    define: { LANGUAGE_FILES: JSON.stringify(languages.addresses) },
    loader: { ".woff2": "file" },
    assetNames: "[name]",
    publicPath: "/",
    logLevel: "warning",
  });
  const files = outputFiles.map(({ path, contents }) =>
    path.endsWith(".css") ? lowerStyles(basename(path), contents) : { [basename(path)]: contents },
  );
  return Object.assign(languages.files, ...files);
}
