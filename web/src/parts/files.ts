// The scripts and stylesheets that the build made, and how they get into the page.

/** What target/bundle.mjs writes into the page's HTML. */
interface Manifest {
  /** The page's own stylesheet. */
  sheet: string;
  /** The files that every part needs, beyond the page's own. */
  shared: string[];
  /** How the names of each part's own files end, after the part's name and a hyphen. */
  parts: Record<string, string[]>;
  /** The `Plan` of older/containers.ts. */
  olderPlan: string;
}

/** Each browser that has these also has `inert`, `dvh` and the `translate` property. */
const NEWER_CSS = "(container-type: size) and (color: color-mix(in srgb, red, blue))";

export const manifest: Manifest = JSON.parse(document.getElementById("files")?.textContent ?? "");
export const needsOlderStyles = !CSS.supports(NEWER_CSS);

/** The files of one part, without the shared ones. */
export function filesOf(part: string): string[] {
  return (manifest.parts[part] ?? []).map((ending) => `/assets/${part}-${ending}`);
}

const cascadeOrder = [
  manifest.sheet,
  ...manifest.shared,
  ...Object.keys(manifest.parts).flatMap(filesOf),
];
const links: (HTMLLinkElement | undefined)[] = [];
const applied = new Map<string, Promise<unknown>>();

/** Where this browser's form of a file is. */
export function addressOf(file: string): string {
  return needsOlderStyles ? file.replace(/\.css$/, ".older.css") : file;
}

/** Resolves once the sheet applies. Its place in the cascade does not depend on when it came. */
export function applySheet(sheet: string): Promise<unknown> {
  const loading = applied.get(sheet) ?? linkSheet(sheet);
  applied.set(sheet, loading);
  return loading;
}

async function linkSheet(sheet: string): Promise<void> {
  const rank = cascadeOrder.indexOf(sheet);
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: addressOf(sheet),
  });
  document.head.insertBefore(link, links.slice(rank).find(Boolean) ?? null);
  links[rank] = link;
  try {
    await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  } catch (error) {
    link.remove();
    links[rank] = undefined;
    applied.delete(sheet);
    throw error;
  }
}
