// Builds what follows from src/i18n/languages.json: two scripts a language, and the words of the
// files that are read before any script runs.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildTarget } from "./browsers.mjs";

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path) => readFileSync(pathOf(path), "utf8");

const TAGS = Object.keys(JSON.parse(read("src/i18n/languages.json")));
export const LANGUAGE_SOURCES = TAGS.map((tag) => pathOf(`src/i18n/${tag}.ts`));

/** The code of each `Extent` of src/i18n/language.ts. */
const EXTENTS = { home: "home", whole: "{ ...home, ...rest }" };

/** Lets a feature's file be left out whole, though esbuild cannot tell that a spread does nothing. */
const wordsOnly = {
  name: "words-only",
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, `${path}.ts`),
      sideEffects: false,
    }));
  },
};

async function bundleExtent(tag, extent) {
  const { outputFiles } = await build({
    ...esbuildTarget,
    stdin: {
      contents: `import { home, rest } from "./${tag}"; export default ${EXTENTS[extent]};`,
      resolveDir: pathOf("src/i18n"),
    },
    plugins: [wordsOnly],
    entryNames: `language-${tag}-[hash].${extent}`,
    outdir: ".",
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    logLevel: "warning",
  });
  const [{ path, text }] = outputFiles;
  return { name: `assets/${basename(path)}`, text };
}

async function bundleLanguage(tag) {
  const [home, whole] = [await bundleExtent(tag, "home"), await bundleExtent(tag, "whole")];
  const { default: strings } = await import(
    `data:text/javascript,${encodeURIComponent(whole.text)}`
  );
  return { tag, home, whole, site: strings.site };
}

/**
 * Gives `files`, the contents of each script by its name; `addresses`, the `LANGUAGE_FILES` of
 * src/i18n/language.ts; the web app's `manifest`, in the first language; and `fillHtml`, which
 * says each `{{key}}` of `site` in every language.
 */
export async function bundleLanguages() {
  const languages = await Promise.all(TAGS.map(bundleLanguage));
  const [first] = languages;
  const scripts = languages.flatMap(({ home, whole }) => [home, whole]);
  const inAll = (key) => languages.map(({ site }) => site[key]).join(" ");
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return {
    files: Object.fromEntries(scripts.map(({ name, text }) => [name, text])),
    addresses: Object.fromEntries(
      languages.map(({ tag, home, whole }) => [
        tag,
        { home: `/${home.name}`, whole: `/${whole.name}` },
      ]),
    ),
    manifest: JSON.stringify({
      ...JSON.parse(read("static/app.webmanifest")),
      description: first.site.description,
      lang: first.tag,
    }),
    fillHtml: (html) => html.replace(/{{(\w+)}}/g, (_, key) => escaped(inAll(key))),
  };
}
