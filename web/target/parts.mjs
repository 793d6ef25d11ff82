// Sorts a page's modules by when they are needed. A part is what an `import()` names. Each goes out
// as one script and one stylesheet, and what several parts use as one more of each: on a slow
// network a request costs more than some spare kilobytes.
import { basename, dirname, extname } from "node:path";

/** The name that `new Part` gives for this file. */
function partName(path) {
  const name = basename(path, extname(path));
  return name === "index" ? basename(dirname(path)) : name;
}

/** What `path` imports statically and then itself, in the order in which they run. */
function modulesOf(path, inputs, seen = new Set()) {
  if (seen.has(path)) return [];
  seen.add(path);
  const imported = inputs[path].imports.filter(
    ({ kind, external }) => kind === "import-statement" && !external,
  );
  return [...imported.flatMap((each) => modulesOf(each.path, inputs, seen)), path];
}

/**
 * From esbuild's `metafile.inputs`, gives the modules that the page needs at once, those that parts
 * share, and each part with its `own`.
 */
export function sortModules(entry, inputs) {
  const first = modulesOf(entry, inputs);
  const imports = Object.values(inputs).flatMap((input) => input.imports);
  const paths = imports.filter(({ kind }) => kind === "dynamic-import").map(({ path }) => path);
  const parts = [...new Set(paths)].sort().map((path) => ({
    name: partName(path),
    path,
    needs: modulesOf(path, inputs, new Set(first)),
  }));
  const needed = parts.flatMap(({ needs }) => needs);
  const shared = [...new Set(needed)].filter((it) => needed.indexOf(it) < needed.lastIndexOf(it));
  const own = ({ needs }) => needs.filter((path) => !shared.includes(path));
  return { first, shared, parts: parts.map((part) => ({ ...part, own: own(part) })) };
}
