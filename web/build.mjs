// Bundles the client into flat files: node build.mjs OUT_DIR
import { cp, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundlePages } from "./target/bundle.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node build.mjs OUT_DIR");
  process.exit(2);
}

const root = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2]);

await cp(resolve(root, "static"), outdir, { recursive: true });
await cp(resolve(root, "../examples/bot.py"), resolve(outdir, "bot.py"));
for (const [name, contents] of Object.entries(await bundlePages())) {
  await writeFile(resolve(outdir, name), contents);
}

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: ["openapi/document.ts"],
  bundle: true,
  format: "esm",
  write: false,
});
const { describeApi } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
await writeFile(resolve(outdir, "openapi.json"), JSON.stringify(describeApi()));
