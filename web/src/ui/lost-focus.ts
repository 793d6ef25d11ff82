const REGIONS = "dialog[open], section, main";

/**
 * When the focused element leaves the page, gives the focus to the nearest region around it that
 * stays, or to the new page: to its part marked `data-takes-focus`, or else to its heading.
 */
export function catchLostFocus(): void {
  /** The focused element and its ancestors, which it forgets once it is removed. */
  let trail: Element[] = [];
  const hasFallen = () => document.activeElement === document.body;

  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each) => each instanceof Element);
  });

  new MutationObserver(() => {
    if (!trail[0] || !hasFallen()) return;
    // A press on the background took the focus away, which is no loss.
    if (trail[0].isConnected) trail = [];
    else focusWithin(trail.find((each) => each.isConnected && each.matches(REGIONS)));
  }).observe(document.body, { childList: true, subtree: true });
}

function focusWithin(region: Element | null = document.querySelector("main")): void {
  const heir =
    region?.querySelector("[data-takes-focus]") ?? region?.querySelector("h1, h2") ?? region;
  if (!(heir instanceof HTMLElement)) return;
  heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
