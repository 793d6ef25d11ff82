// Runs tests/*.test.ts, $JOBS files at a time. Arguments pick the files whose names contain them.
// With --cluster or --browsers, it runs those of tests/cluster or tests/browsers instead.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { build } from "esbuild";

/**
 * The longest files, which must not be left for last. The class's server gives way to any busy
 * browser, so it runs beside the file that mostly waits.
 */
const FIRST = ["class", "absence", "every-control", "store"].map((name) => `${name}.test.ts`);
/** Of a failed file's errors, when they are printed again. */
const MOST_LINES = 60;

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

/** Prints a file's report in one piece, and gives it if the file failed. */
async function runFile(name) {
  const bundle = join(outdir, name.replace(/\.ts$/, ".js"));
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const env = { ...process.env, TABULEIRO: binary, TABULEIRO_SOURCE: join(root, "..") };
  const run = await promisify(execFile)(process.execPath, [...flags, bundle], { env }).catch(
    (failure) => failure,
  );
  const report = run.stdout + run.stderr;
  process.stdout.write(report);
  return run instanceof Error ? report : null;
}

/** The errors that end a report, without Node's own frames; or its last lines, if it has none. */
function errorsIn(report) {
  const lines = report.split("\n").filter((line) => line.trim() && !/^\s*at .*\bnode:/.test(line));
  const start = lines.findIndex((line) => line.includes("failing tests:"));
  const shown = start < 0 ? lines.slice(-MOST_LINES) : lines.slice(start + 1).slice(0, MOST_LINES);
  return shown.join("\n");
}

const waiting = [...new Set([...FIRST.filter((name) => files.includes(name)), ...files])];
const failed = new Map();

async function runWaitingFiles() {
  while (waiting.length > 0) {
    const name = waiting.shift();
    const report = await runFile(name);
    if (report !== null) failed.set(name, report);
  }
}

await Promise.all(Array.from({ length: Number(process.env.JOBS) || 1 }, runWaitingFiles));

if (failed.size > 0) {
  for (const [name, report] of failed) console.log(`\n${name} failed:\n${errorsIn(report)}`);
  console.log(`\nfailed: ${[...failed.keys()].join(" ")}`);
  // Exiting at once would cut off what a pipe has not taken yet.
  process.exitCode = 1;
}
