// Bundles the pages' scripts and styles for the target. Whatever is under assets/ is named by its
// content, which lets the server have it cached for good.
import { createHash } from "node:crypto";
import { basename, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";
import { browsers, esbuildTarget } from "./browsers.mjs";
import { olderStyles } from "./older-styles.mjs";
import { sortModules } from "./parts.mjs";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Each page's script, by the name of its HTML in static/. */
export const PAGES = { index: "src/main.tsx", window: "src/window/main.tsx" };

const OPTIONS = {
  ...esbuildTarget,
  absWorkingDir: ROOT,
  outdir: "assets",
  publicPath: "/assets",
  write: false,
  metafile: true,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  logLevel: "warning",
};

/** Plain calls of Preact's `h` are shorter than the automatic runtime's, which name `children`. */
const JSX = {
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  jsxFactory: "jsxElement",
  jsxFragment: "jsxFragment",
  inject: ["./target/jsx.mjs"],
};

const isStyle = (path) => path.endsWith(".css");
const quoted = (path) => JSON.stringify(`./${path}`);

function hashedName(name, ...contents) {
  const hash = createHash("sha256").update(contents.join("\0")).digest("hex");
  return `assets/${name}-${hash.slice(0, 10)}`;
}

/**
 * esbuild makes a chunk for each set of importers that some module has, which would be dozens. So
 * every part is made to import all of the page's own modules and all the shared ones.
 */
function fewChunks(entry, { shared, parts }) {
  const common = [entry, ...shared].map((path) => `import ${quoted(path)};`).join("");
  function setup({ onResolve, onLoad, resolve: find }) {
    onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const found = await find(path, { kind: "import-statement", resolveDir });
      const part = parts.find((each) => each.path === relative(ROOT, found.path));
      return { namespace: "part", path: part.name, pluginData: part };
    });
    onLoad({ namespace: "part", filter: /./ }, ({ pluginData }) => ({
      contents: `${common} export * from ${quoted(pluginData.path)};`,
      resolveDir: ROOT,
    }));
  }
  return { name: "few-chunks", setup };
}

/** Gives each script by its name, which begins with that of the page, of a part, or `shared`. */
async function bundleScripts(page, entry, modules, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    splitting: true,
    entryNames: `${page}-[hash]`,
    chunkNames: "[name]-[hash]",
    plugins: [fewChunks(entry, modules)],
  });
  const outputs = Object.entries(metafile.outputs);
  const [start] = outputs.find(([, { inputs }]) => entry in inputs);
  // Beside parts, the entry's own output does nothing but import the chunk that has its code.
  const stub = outputs.find(
    ([name, { entryPoint }]) => entryPoint === entry && name !== start,
  )?.[0];
  const renamed = (text) =>
    text
      .replaceAll(start, start.replace("/chunk-", `/${page}-`))
      .replaceAll("assets/chunk-", "assets/shared-");
  const files = outputFiles
    .map(({ path, text }) => [renamed(relative(ROOT, path)), renamed(text)])
    .filter(([name]) => name !== stub);
  return Object.fromEntries(files);
}

/** Gives the two forms of one stylesheet, and its fonts. It adds to `plan` what the older needs. */
async function bundleSheet(name, sources, plan) {
  const contents = sources.map((path) => `@import ${quoted(path)};`).join("");
  const { outputFiles } = await build({
    ...OPTIONS,
    stdin: { contents, loader: "css", resolveDir: ROOT },
    loader: { ".woff2": "file" },
    assetNames: "[name]-[hash]",
  });
  const fonts = outputFiles.filter(({ path }) => !isStyle(path));
  const { code } = transform({
    filename: `${name}.css`,
    code: outputFiles.find(({ path }) => isStyle(path)).contents,
    targets: browserslistToTargets(browsers),
    minify: true,
  });
  const css = code.toString();
  const older = olderStyles(css, plan);
  const stem = hashedName(name, css, older);
  return {
    [`${stem}.css`]: css,
    [`${stem}.older.css`]: older,
    ...Object.fromEntries(fonts.map((font) => [`assets/${basename(font.path)}`, font.contents])),
  };
}

/**
 * Gives `files`, the contents of each file by its name; `head`, the HTML that loads them; `first`,
 * the contents of those that it loads at once; and `modules`, as `sortModules` does.
 */
export async function bundlePage(page, path, languageFiles) {
  const entry = relative(ROOT, resolve(ROOT, path));
  const options = {
    ...OPTIONS,
    ...JSX,
    entryPoints: [`./${entry}`],
    loader: { ".css": "empty" },
    define: { LANGUAGE_FILES: JSON.stringify(languageFiles) },
  };
  const modules = sortModules(entry, (await build(options)).metafile.inputs);
  const files = await bundleScripts(page, entry, modules, options);
  const groups = [
    [page, modules.first],
    ["shared", modules.shared],
    ...modules.parts.map(({ name, own }) => [name, own]),
  ];
  const plan = { containers: [], queries: [] };
  for (const [name, members] of groups) {
    const sources = members.filter(isStyle);
    if (sources.length > 0) Object.assign(files, await bundleSheet(name, sources, plan));
  }
  const planName = `${hashedName("older-plan", JSON.stringify(plan))}.json`;
  files[planName] = JSON.stringify(plan);

  const addressesOf = (group) =>
    Object.keys(files)
      .filter((name) => name.match(/^assets\/(.+)-\w+\.(js|css)$/)?.[1] === group)
      .map((name) => `/${name}`);
  const endingsOf = (group) => addressesOf(group).map((address) => address.split("-").at(-1));
  const [script, sheet] = addressesOf(page);
  const first = [script, sheet].map((address) => files[address.slice(1)]);
  const isNamed = ({ name }) => Object.values(files).some((text) => text.includes(`("${name}",`));
  const unnamed = modules.parts.find((part) => !isNamed(part));
  if (unnamed) throw new Error(`write new Part("${unnamed.name}", () => import(...))`);
  const manifest = {
    sheet,
    shared: addressesOf("shared"),
    parts: Object.fromEntries(modules.parts.map(({ name }) => [name, endingsOf(name)])),
    olderPlan: `/${planName}`,
  };
  const head =
    `<link rel="stylesheet" href="${sheet}"><script type="module" src="${script}"></script>` +
    `<script type="application/json" id="files">${JSON.stringify(manifest)}</script>`;
  return { files, head, first, modules };
}
