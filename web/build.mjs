// Bundles the client into the files that the program embeds: node build.mjs OUT_DIR
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "esbuild";
import { bundlePage, PAGES, ROOT } from "./target/bundle.mjs";
import { bundleLanguages } from "./target/languages.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUT_DIR");
  process.exit(2);
}

const outdir = resolve(process.argv[2]);
const read = (path) => readFile(resolve(ROOT, path));

/** By the ending that cmake/Embed.cmake looks for. */
const COMPRESSORS = {
  gz: (contents) => promisify(gzip)(contents, { level: 9 }),
  br: promisify(brotliCompress),
};

async function describeApi() {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["openapi/document.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  const document = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return JSON.stringify(document.describeApi());
}

/** Writes a file, and beside it each compressed form that is smaller. */
async function write([name, contents]) {
  await writeFile(resolve(outdir, name), contents);
  if (/\.(png|woff2)$/.test(name)) return;
  for (const [ending, compress] of Object.entries(COMPRESSORS)) {
    const packed = await compress(contents);
    if (packed.length < Buffer.byteLength(contents)) {
      await writeFile(resolve(outdir, `${name}.${ending}`), packed);
    }
  }
}

const languages = await bundleLanguages();
const files = { ...languages.files };
for (const name of await readdir(resolve(ROOT, "static")))
  files[name] = await read(`static/${name}`);
files["app.webmanifest"] = languages.manifest;
for (const name of await readdir(resolve(ROOT, "../examples")))
  if (name.endsWith(".py")) files[name] = await read(`../examples/${name}`);
files["openapi.json"] = await describeApi();
for (const [page, entry] of Object.entries(PAGES)) {
  const bundle = await bundlePage(page, entry, languages.addresses);
  const html = languages.fillHtml(String(files[`${page}.html`]));
  files[`${page}.html`] = html.replace("<!-- scripts and styles -->", bundle.head);
  Object.assign(files, bundle.files);
}

await rm(resolve(outdir, "assets"), { recursive: true, force: true });
await mkdir(resolve(outdir, "assets"), { recursive: true });
await Promise.all(Object.entries(files).map(write));
