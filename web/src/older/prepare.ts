import { applySheet, manifest, needsOlderStyles } from "../parts/files";
import { measureContainers } from "./containers";

/** On a phone, `vh` counts the room under the browser's own bars. */
function measureWindow(): void {
  document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
}

function refuseInertFocus({ target }: FocusEvent): void {
  const element = target as HTMLElement;
  if (element.closest("[inert]")) element.blur();
}

/** Call before drawing. A browser that cannot follow the page's stylesheet gets its older form. */
export async function prepareBrowser(): Promise<void> {
  if (!needsOlderStyles) return;
  const { sheet, olderPlan } = manifest;
  const [plan] = await Promise.all([fetch(olderPlan), applySheet(sheet)]);
  measureContainers(await plan.json());
  document.querySelector(`link[href="${sheet}"]`)?.remove();
  measureWindow();
  addEventListener("resize", measureWindow);
  document.addEventListener("focusin", refuseInertFocus);
}
