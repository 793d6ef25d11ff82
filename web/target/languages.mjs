// Builds what follows from src/i18n/languages.json: a script a language, and the words of the
// files that are read before any script runs.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildTarget } from "./browsers.mjs";

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const read = (path) => readFileSync(pathOf(path), "utf8");

const TAGS = Object.keys(JSON.parse(read("src/i18n/languages.json")));
export const LANGUAGE_SOURCES = TAGS.map((tag) => pathOf(`src/i18n/${tag}.ts`));

/** A script's name has its hash, so a page left open over an upgrade never gets other keys. */
async function bundleLanguage(tag, index) {
  const { outputFiles } = await build({
    ...esbuildTarget,
    entryPoints: [LANGUAGE_SOURCES[index]],
    entryNames: "language-[name]-[hash]",
    outdir: ".",
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    logLevel: "warning",
  });
  const [{ path, text }] = outputFiles;
  const { default: strings } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return { tag, name: basename(path), text, site: strings.site };
}

/** The HTML says each `{{key}}` of `site` in every language, and the manifest in the first. */
function fillStaticFiles(languages) {
  const [first] = languages;
  const inAll = (key) => languages.map(({ site }) => site[key]).join(" ");
  const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const fill = (name) =>
    read(`static/${name}`).replace(/{{(\w+)}}/g, (_, key) => escaped(inAll(key)));
  return {
    "index.html": fill("index.html"),
    "window.html": fill("window.html"),
    "app.webmanifest": JSON.stringify({
      ...JSON.parse(read("static/app.webmanifest")),
      description: first.site.description,
      lang: first.tag,
    }),
  };
}

/** Gives the contents of each file by its name, and each language's address by its tag. */
export async function bundleLanguages() {
  const languages = await Promise.all(TAGS.map(bundleLanguage));
  const scripts = Object.fromEntries(languages.map(({ name, text }) => [name, text]));
  return {
    files: { ...scripts, ...fillStaticFiles(languages) },
    addresses: Object.fromEntries(languages.map(({ tag, name }) => [tag, `/${name}`])),
  };
}
