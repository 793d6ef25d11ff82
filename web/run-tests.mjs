// Runs tests/*.test.ts, $JOBS files at a time. Arguments pick the files whose names contain them.
// With --cluster or --browsers, it runs those of tests/cluster or tests/browsers instead.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { build } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));
const outdir = join(root, ".test-build");
const { values, positionals } = parseArgs({
  options: { cluster: { type: "boolean" }, browsers: { type: "boolean" } },
  allowPositionals: true,
});
const folder = join(root, "tests", Object.keys(values)[0] ?? "");
const picks = positionals.map((pick) => basename(pick));
const files = readdirSync(folder)
  .filter((name) => name.endsWith(".test.ts"))
  .filter((name) => picks.length === 0 || picks.some((pick) => name.includes(pick)));

if (files.length === 0) {
  console.error(`no test file matches: ${picks.join(" ")}`);
  process.exit(2);
}

await build({
  entryPoints: files.map((name) => join(folder, name)),
  outdir,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node18",
  packages: "external",
  sourcemap: "inline",
  logLevel: "warning",
});

const binary = resolve(process.env.TABULEIRO ?? join(root, "../build/tabuleiro"));

/** Prints a file's report in one piece, and says whether it passed. */
async function passes(name) {
  const bundle = join(outdir, name.replace(/\.ts$/, ".js"));
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const env = { ...process.env, TABULEIRO: binary, TABULEIRO_SOURCE: join(root, "..") };
  const run = await promisify(execFile)(process.execPath, [...flags, bundle], { env }).catch(
    (failure) => failure,
  );
  process.stdout.write(run.stdout + run.stderr);
  return !(run instanceof Error);
}

const waiting = [...files];
const failed = [];

async function runWaitingFiles() {
  while (waiting.length > 0) {
    const name = waiting.shift();
    if (!(await passes(name))) failed.push(name);
  }
}

await Promise.all(Array.from({ length: Number(process.env.JOBS) || 1 }, runWaitingFiles));

if (failed.length > 0) {
  console.error(`failed: ${failed.join(" ")}`);
  process.exit(1);
}
