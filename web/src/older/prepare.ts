import { measureContainers } from "./containers";

/** Each browser that has these also has `inert`, `dvh` and the `translate` property. */
const NEWER_CSS = "(container-type: size) and (color: color-mix(in srgb, red, blue))";

/** On a phone, `vh` counts the room under the browser's own bars. */
function measureWindow(): void {
  document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
}

function refuseInertFocus({ target }: FocusEvent): void {
  const element = target as HTMLElement;
  if (element.closest("[inert]")) element.blur();
}

/** Call before drawing. A browser that cannot follow `stylesheet` gets its older form instead. */
export async function prepareBrowser(stylesheet: string): Promise<void> {
  if (CSS.supports(NEWER_CSS)) return;
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: `/older-${stylesheet}`,
  });
  const loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  const [plan] = await Promise.all([fetch(`/older-${stylesheet}.json`), loaded]);
  measureContainers(await plan.json());
  document.querySelector(`link[href="/${stylesheet}"]`)?.remove();
  measureWindow();
  addEventListener("resize", measureWindow);
  document.addEventListener("focusin", refuseInertFocus);
}
